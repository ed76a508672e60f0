// The opening screen's words. companion/site/build.py puts this in the page itself, and it is
// old-fashioned JavaScript, so that it runs at once and in any browser.
var firstScreen = (function () {
  var screen = document.getElementById("opening");
  var settings = JSON.parse(document.getElementById("settings").textContent);
  var SCORES = "table-companion scores " + location.pathname;
  var NEEDS = "It needs at least Safari 16.4, Firefox 125 or Chrome 112.";
  var PAPER = "You can still play on a paper sheet. Ask a friend to add your name to the table.";
  var NETWORK = settings.hasRelay ? "on the table's Wi-Fi" : "online";
  var WORDS = {
    network: ["The app could not start. Is this phone " + NETWORK + "?", "", "Try again"],
    old: ["This browser is too old for the app. " + NEEDS, PAPER],
    off: ["WebAssembly is turned off in this browser, as it is in Lockdown Mode.", PAPER, "Try again"],
    refused: ["This browser can't run the app's WebAssembly. " + NEEDS, PAPER, "Try again"],
    memory: ["This phone has too little memory free. Close some tabs and apps.", PAPER, "Try again"],
    unknown: ["The app could not start in this browser. Try again, or try another.", PAPER, "Try again"],
    replaced: ["The app is open in another tab now.", "", "Use it here"],
  };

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
        Object.assign(row.insertCell(), { textContent: cell, dir: "auto" });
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

  function show(words) {
    part("[role=status]", words);
    showScores();
    document.body.appendChild(screen);
  }

  // `cause` is a key of WORDS.
  function stop(cause, detail) {
    var bar = screen.querySelector("progress");
    if (bar) screen.removeChild(bar);
    part("#advice", WORDS[cause][1]);
    screen.querySelector("nav").hidden = WORDS[cause][1] !== PAPER;
    part("small", detail);
    part("button", WORDS[cause][2]).onclick = function () {
      location.reload();
    };
    show(WORDS[cause][0]);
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

  showScores();
  start();
  return { show: show, stop: stop, keepScores: keepScores };
})();
