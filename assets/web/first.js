// The opening screen's words. companion/site/build.py puts this in the page itself, and it is
// old-fashioned JavaScript, so that it runs at once and in any browser.
var firstScreen = (function () {
  var screen = document.getElementById("opening");
  var settings = JSON.parse(document.getElementById("settings").textContent);
  var SCORES = "table-companion scores " + location.pathname;
  var LANGUAGE = "table-companion language";
  var PLAIN = { useGrouping: false };
  var language = firstLanguage();

  // The one that was chosen in the app, or else the browser's.
  function firstLanguage() {
    var tags = [].concat(navigator.languages || navigator.language);
    try {
      tags.unshift(localStorage.getItem(LANGUAGE) || "");
    } catch (refused) {}
    for (var at = 0; at < tags.length; at++)
      for (var code in settings.words)
        if (code.split("-")[0] === tags[at].split("-")[0].toLowerCase()) return code;
    return "en";
  }

  function useLanguage(code, isChosen) {
    document.documentElement.lang = language = code;
    try {
      if (isChosen) localStorage.setItem(LANGUAGE, code);
    } catch (refused) {}
  }

  function words(key) {
    return settings.words[language][key];
  }

  function part(selector, text) {
    var element = screen.querySelector(selector);
    element.textContent = text || "";
    element.hidden = !text;
    return element;
  }

  // The public scores, as they were when this device last showed the table in the address.
  function showScores() {
    var kept;
    try {
      kept = JSON.parse(localStorage.getItem(SCORES));
    } catch (refused) {}
    var isShown = Boolean(kept) && location.hash === "#" + kept.route;
    var table = part("table");
    screen.className = isShown ? "scores" : "";
    if (!isShown) return;
    table.hidden = false;
    table.createCaption().textContent = kept.title;
    kept.rows.forEach(function (cells) {
      var row = table.insertRow();
      cells.forEach(function (cell) {
        var shown = typeof cell === "number" ? cell.toLocaleString(language, PLAIN) : cell;
        Object.assign(row.insertCell(), { textContent: shown, dir: "auto" });
      });
    });
  }

  function keepScores(scores) {
    try {
      // First, so that a full storage leaves no old scores behind.
      localStorage.removeItem(SCORES);
      if (scores) localStorage.setItem(SCORES, JSON.stringify(scores));
    } catch (refused) {}
  }

  function show(key) {
    part("[role=status]", words(key));
    showScores();
    document.body.appendChild(screen);
  }

  function offerPaper() {
    var links = part("nav");
    links.hidden = false;
    part("#advice", words("paper"));
    for (var name in settings.sheets) {
      var link = links.appendChild(document.createElement("a"));
      link.href = [settings.app, "languages", language, name].join("/");
      link.textContent = words("sheet").replace("{game}", settings.sheets[name]);
    }
  }

  // `cause` is a key of the words in companion/site/languages.py.
  function stop(cause, detail) {
    var bar = screen.querySelector("progress");
    if (bar) screen.removeChild(bar);
    if (cause !== "network" && cause !== "replaced") offerPaper();
    part("small", detail);
    var way = cause === "old" ? "" : words(cause === "replaced" ? "here" : "again");
    part("button", way).onclick = function () {
      location.reload();
    };
    show(cause);
  }

  function start() {
    var isNewEnough = window.DecompressionStream && window.Intl && Intl.Segmenter;
    if (!isNewEnough) return stop("old");
    if (!window.WebAssembly) return stop("off");
    var script = document.createElement("script");
    script.type = "module";
    script.src = settings.app + "/page.js";
    script.onerror = stop.bind(null, "network", "");
    document.body.appendChild(script);
  }

  useLanguage(language);
  screen.querySelector("progress").setAttribute("aria-label", words("opening"));
  part("[role=status]", words("fetching"));
  showScores();
  start();
  return {
    show: show,
    stop: stop,
    keepScores: keepScores,
    words: words,
    language: language,
    useLanguage: useLanguage,
  };
})();
