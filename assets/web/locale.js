// Under the C locale a browser's language may be "c" or "en-US@posix", and Flutter stops on those.
try {
  Intl.getCanonicalLocales([navigator.language].concat(navigator.languages));
} catch (invalid) {
  Object.defineProperties(navigator, { language: { value: "en" }, languages: { value: ["en"] } });
}
