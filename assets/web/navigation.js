// The address bar and the Back button belong to the app, not to Flutter's router.
// Away from the home screen there is one extra history entry, so Back has something to use up.

export function takeOverHistory({ onBack, onLink }) {
  const push = history.pushState.bind(history);
  const replace = history.replaceState.bind(history);
  history.pushState = history.replaceState = history.go = () => {};

  addEventListener("popstate", (event) => {
    event.stopImmediatePropagation();
    if (event.state === "base") onBack();
    else onLink(location.hash.slice(1));
  });

  return function showRoute({ route, canGoBack }) {
    const url = `${location.pathname}${location.search}${route ? `#${route}` : ""}`;
    if (history.state === "extra") return replace("extra", "", url);
    replace("base", "", url);
    if (canGoBack) push("extra", "", url);
  };
}
