// Loads the game behind the cover, and says plainly why when it cannot.
"use strict";

(() => {
  const wasmBytes = Number("@WASM_BYTES@");

  const catalogues = {
    en: {
      name: ["Sabre", "&", "Bullet"],
      tagline: "Dogfights and road chases, 1919",
      loading: "Fuelling up",
      starting: "Contact!",
      noWebGL: "The game needs WebGL 2, which this browser lacks or has turned off. Turn on hardware acceleration in its settings, or try another browser.",
      noWasm: "The game needs WebAssembly, which this browser lacks or has turned off. Try another browser.",
      noDownload: "The game could not be loaded. Check your connection and try again.",
      stopped: "The game has stopped. Start it again to go on from your last save.",
      retry: "Try again",
    },
    ru: {
      name: ["Шашкой", "и", "пулей"],
      tagline: "Воздушные бои и погони, 1919",
      loading: "Заправляем баки",
      starting: "От винта!",
      noWebGL: "Игре нужен WebGL 2, а в этом браузере его нет или он выключен. Включите аппаратное ускорение в настройках или откройте игру в другом браузере.",
      noWasm: "Игре нужен WebAssembly, а в этом браузере его нет или он выключен. Откройте игру в другом браузере.",
      noDownload: "Не удалось загрузить игру. Проверьте соединение и попробуйте ещё раз.",
      stopped: "Игра остановилась. Запустите её снова, чтобы продолжить с последнего сохранения.",
      retry: "Попробовать снова",
    },
  };
  const languageKey = "sabre-and-bullet language";
  const root = document.documentElement;
  let text;
  const [cover, tagline, flight, status, retry] = ["cover", "tagline", "flight", "status", "retry"].map((id) => document.getElementById(id));
  const nextFrame = () => new Promise(requestAnimationFrame);

  // The game's own settings cannot be read before it runs, so the page keeps a note of their language.
  function firstLanguage() {
    const wanted = navigator.languages.map((tag) => tag.split("-")[0].toLowerCase());
    try {
      wanted.unshift(localStorage.getItem(languageKey));
    } catch (error) {
      console.warn(error);
    }
    return wanted.find((code) => Object.keys(catalogues).includes(code)) || "en";
  }

  function wordCover() {
    text = catalogues[root.lang];
    document.title = text.name.join(" ");
    document.querySelectorAll("#name > *").forEach((word, i) => { word.textContent = text.name[i]; });
    tagline.textContent = text.tagline;
    retry.textContent = text.retry;
    document.querySelector("canvas")?.setAttribute("aria-label", document.title);
  }

  // The game sets the page's lang whenever its own differs.
  function followLanguage() {
    wordCover();
    try {
      localStorage.setItem(languageKey, root.lang);
    } catch (error) {
      console.warn(error);
    }
  }

  // Ebitengine asks for the pixel ratio only once, and would blur after a zoom or on another
  // monitor. So the game has it ignore the ratio, and the body gives the canvas's size in device pixels.
  function measureInDevicePixels() {
    const pixels = (length, ...sides) => ({
      get() {
        const canvas = document.querySelector("canvas") ?? root;
        const [before, after] = sides.map((side) => parseFloat(getComputedStyle(canvas)[`border${side}Width`]));
        return Math.round((canvas.getBoundingClientRect()[length] - before - after) * devicePixelRatio);
      },
    });
    Object.defineProperties(document.body, {
      clientWidth: pixels("width", "Left", "Right"),
      clientHeight: pixels("height", "Top", "Bottom"),
    });
    // No event tells of another monitor in every browser.
    let ratio = devicePixelRatio;
    setInterval(() => {
      if (ratio !== devicePixelRatio) dispatchEvent(new Event("resize"));
      ratio = devicePixelRatio;
    }, 250);
  }

  function showProgress(share) {
    const percent = Math.floor(100 * share);
    flight.style.setProperty("--done", share);
    flight.setAttribute("aria-valuenow", percent);
    status.textContent = share < 1 ? `${text.loading}… ${percent}%` : text.starting;
  }

  function fail(message, canRetry) {
    cover.className = "failed";
    cover.hidden = false;
    status.textContent = message;
    retry.hidden = !canRetry;
  }

  function hasWebGL() {
    const gl = document.createElement("canvas").getContext("webgl2");
    gl?.getExtension("WEBGL_lose_context")?.loseContext();
    return Boolean(gl);
  }

  // A page whose address forbids workers throws at the very question. The game still plays, only not offline.
  function withWorkers(use) {
    try {
      return use(navigator.serviceWorker);
    } catch (error) {
      console.warn(error);
    }
  }

  // The size comes from the build, since a host that compresses reports another. Naming the
  // type here lets the game compile as it arrives even from a host that does not know wasm.
  async function download(signal) {
    const response = await fetch("sabre.wasm?v=@BUILD@", { signal });
    if (!response.ok) throw new Error(`sabre.wasm: ${response.status}`);
    // What this build's worker has kept comes at once, and counting it would only take time.
    const kept = withWorkers((workers) => workers.controller?.scriptURL.endsWith("?v=@BUILD@"));
    if (kept && response.headers.get("Content-Type") === "application/wasm") {
      showProgress(1);
      return response;
    }
    let received = 0;
    const counter = new TransformStream({
      transform(chunk, out) {
        received += chunk.length;
        showProgress(Math.min(1, received / wasmBytes));
        out.enqueue(chunk);
      },
    });
    return new Response(response.body.pipeThrough(counter), { headers: { "Content-Type": "application/wasm" } });
  }

  function adoptCanvas() {
    // Ebitengine adds a viewport of its own, and the last one counts.
    const [ours, ...others] = document.querySelectorAll("meta[name=viewport]");
    others.forEach((other) => other.remove());
    document.head.append(ours);
    // A screen reader then leaves the keys to the game.
    document.querySelector("canvas").setAttribute("role", "application");
    wordCover();
    // It hears nothing from outside an element that fills the screen.
    const spoken = document.getElementById("spoken");
    document.addEventListener("fullscreenchange", () => (document.fullscreenElement ?? document.body).append(spoken));
  }

  // The game names its screen on the body once it has drawn it.
  async function uncoverWhenDrawn() {
    while (!document.body.dataset.screen) await nextFrame();
    adoptCanvas();
    await nextFrame();
    await nextFrame();
    if (cover.className) return;
    cover.className = "done";
    setTimeout(() => { cover.hidden = cover.className === "done"; }, 400);
  }

  async function start() {
    root.lang = firstLanguage();
    wordCover();
    new MutationObserver(followLanguage).observe(root, { attributeFilter: ["lang"] });
    retry.onclick = () => location.reload();
    if (!window.WebAssembly) return fail(text.noWasm, false);
    // The line is kept busy while the graphics start up.
    const unwanted = new AbortController();
    const coming = download(unwanted.signal);
    if (!hasWebGL()) {
      coming.catch(() => {});
      unwanted.abort();
      return fail(text.noWebGL, false);
    }

    measureInDevicePixels();
    showProgress(0);
    let go, game;
    try {
      go = new Go();
      game = await WebAssembly.instantiateStreaming(coming, go.importObject);
    } catch (error) {
      console.error(error);
      return fail(text.noDownload, true);
    }
    // The worker comes last: it then finds the game in the browser's cache, and its copying does not slow the start.
    const longestStartMs = 3000;
    Promise.race([uncoverWhenDrawn(), new Promise((resolve) => setTimeout(resolve, longestStartMs))])
      .then(() => withWorkers((workers) => workers.register("worker.js?v=@BUILD@").catch(console.warn)));
    await go.run(game.instance).catch(console.error);
    fail(text.stopped, true);
  }

  start();
})();
