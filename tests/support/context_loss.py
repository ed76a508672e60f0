"""Scripts that take WebGL away from a page, as a phone does in the background."""

WATCH_CONTEXTS = """() => {
  globalThis.contexts = new Set();
  for (const kind of [WebGLRenderingContext, WebGL2RenderingContext]) {
    const { viewport } = kind.prototype;
    kind.prototype.viewport = function (...all) {
      contexts.add(this);
      return viewport.apply(this, all);
    };
  }
}"""
# It ends once the page has heard.
LOSE_CONTEXTS = """async () => {
  const live = [...contexts].filter((context) => !context.isContextLost());
  if (!live.length) throw new Error("nothing draws with WebGL");
  for (const context of live) context.getExtension("WEBGL_lose_context").loseContext();
  await new Promise((resolve) => setTimeout(resolve, 300));
}"""
