// Flutter copies during the tap, with `navigator.clipboard`. Plain http has none, so this gives it
// one, and notes what came of each try.

let latest;

function copyByCommand(text) {
  const focused = document.activeElement;
  // Safari copies only while something is selected.
  const field = Object.assign(document.createElement("textarea"), { value: " ", readOnly: true });
  field.style = "position:fixed;top:0;opacity:0;font-size:16px";
  let isGiven = false;
  field.oncopy = (event) => {
    event.clipboardData.setData("text/plain", text);
    event.preventDefault();
    isGiven = true;
  };
  document.body.append(field);
  field.select();
  field.setSelectionRange(0, 1);
  const isDone = document.execCommand("copy");
  field.remove();
  focused?.focus({ preventScroll: true });
  return isDone && isGiven;
}

export function watchCopying() {
  const write = navigator.clipboard?.writeText.bind(navigator.clipboard);
  if (!write) Object.defineProperty(navigator, "clipboard", { value: { readText: async () => "" } });
  navigator.clipboard.writeText = async (text) => {
    latest = write ? write(text).then(() => true, () => copyByCommand(text)) : copyByCommand(text);
  };
}

// Whether the latest tap copied. Each try answers only once.
export async function didCopy() {
  const result = latest;
  latest = undefined;
  return Boolean(await result);
}
