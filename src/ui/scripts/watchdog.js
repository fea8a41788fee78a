// Says so when the app cannot start or has crashed, and loads the page again when a download has failed.
// biome-ignore-all lint/complexity/useArrowFunction: it must parse in the browsers that it warns
(function () {
  var RETRIES = "parlor-retries";
  var root = document.documentElement;
  // This script's own element, on which the server writes what to say in the page's language.
  var sentences = document.querySelector("script[data-too-old]");
  var note = document.createElement("p");
  var isRetrying = false;
  note.setAttribute("role", "alert");
  note.style.cssText =
    "position:fixed;z-index:99;left:8px;right:8px;top:8px;margin:0 auto;max-width:26em;padding:12px 16px;" +
    "border-radius:12px;background:#ffc94a;color:#0a1020;font:700 16px/1.3 sans-serif";
  note.onclick = function () {
    location.reload();
  };

  function say(attribute) {
    note.textContent = sentences.getAttribute(attribute);
    root.appendChild(note);
  }

  function isLive() {
    return document.querySelector("body[data-hydrated]") !== null;
  }

  function tooOld() {
    say("data-too-old");
  }

  // Only once the server answers, or the browser's own error would take the page's place.
  function retry() {
    if (isRetrying) return;
    isRetrying = true;
    say("data-retrying");
    var tries = Object(history.state)[RETRIES] || 0;
    var reload = function (answer) {
      if (!isRetrying) return;
      if (!answer.ok) return later();
      var state = {};
      state[RETRIES] = tries + 1;
      history.replaceState(state, "");
      location.reload();
    };
    var later = function () {
      var wait = Math.min(500 * (1 << Math.min(tries, 6)), 30000);
      setTimeout(function () {
        fetch("/manifest.webmanifest", { cache: "no-store" }).then(reload, later);
      }, wait);
    };
    later();
  }

  function diagnose(error) {
    if (error instanceof WebAssembly.RuntimeError) say("data-crashed");
    else if (isLive()) return;
    else if (error instanceof SyntaxError) tooOld();
    else if (error instanceof WebAssembly.CompileError && !/abort|length|end of/i.test(error.message)) tooOld();
    else retry();
  }

  if (typeof WebAssembly !== "object" || !("noModule" in document.createElement("script"))) return tooOld();
  addEventListener("parlor-missing-part", retry);
  addEventListener("unhandledrejection", function (event) {
    diagnose(event.reason);
  });
  addEventListener("error", function (event) {
    if (event.error instanceof SyntaxError || event.error instanceof WebAssembly.RuntimeError) diagnose(event.error);
  });
  var slow = setTimeout(function () {
    if (!note.parentNode) say("data-slow");
  }, 15000);
  addEventListener("parlor-hydrating", function () {
    clearTimeout(slow);
    isRetrying = false;
    note.remove();
  });
})();
