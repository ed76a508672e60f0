// Counts what arrives, for the opening screen, on the page and in the worker alike.

// `onBytes(url, count)` hears of each piece of a counted file.
export function countingFetch(onBytes) {
  const fetchAsUsual = fetch.bind(globalThis);

  async function count(url, body) {
    const reader = body.getReader();
    for (let total = 0, piece; !(piece = await reader.read()).done; )
      onBytes(url, (total += piece.value.length));
  }

  return async (url) => {
    const response = await fetchAsUsual(url);
    if (!response.ok) throw new Error(`${response.status} for ${url}`);
    // A copy is counted, because a browser keeps its compiled WebAssembly only for the original.
    count(url, response.clone().body).catch(() => {});
    const headers = { "Content-Type": "application/wasm" };
    const isMistyped =
      url.endsWith(".wasm") && response.headers.get("Content-Type") !== headers["Content-Type"];
    return isMistyped ? new Response(response.body, { headers }) : response;
  };
}

// Libraries fetch their own files. `answer(url)` may give them a response in place of that.
export function answerFetches(answer) {
  const fetchAsUsual = fetch.bind(globalThis);
  globalThis.fetch = (url, ...rest) => answer(String(url), fetchAsUsual) ?? fetchAsUsual(url, ...rest);
}
