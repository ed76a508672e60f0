// Keeps Flet's own web view off the internet, and from asking for ever for fonts that it lacks.
const append = document.body.append.bind(document.body);
document.body.append = (...nodes) => append(...nodes.filter((n) => !n.src?.includes("@rive-app")));
const fetchAsUsual = fetch.bind(window);
window.fetch = (url, ...rest) =>
  fetchAsUsual(/fonts\/noto/.test(url) ? "assets/fonts/roboto.woff2" : url, ...rest);
