"""The colours that printed cards come in, as the app draws them on light and dark pages."""

PAINTS = {
    "red": "#E5594F",
    "green": "#4CAF6A",
    "blue": "#4A9BE0",
    "yellow": "#E8BC2E",
    "orange": "#F0923B",
    "purple": "#9B74DC",
    "pink": "#EE7FB2",
    "brown": "#A97A55",
    "teal": "#35B0A8",
    "cyan": "#4CC3DE",
    "violet": "#9B74DC",
    "gold": "#D1A017",
    "silver": "#B4B8C2",
    "black": "#55515E",
    "white": "#CFCBD6",
    "grey": "#94909C",
    "gray": "#94909C",
}
