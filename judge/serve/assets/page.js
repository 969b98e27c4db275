// The practice page. Its words come from the markup and the server, in the page's language.
const element = (id) => document.getElementById(id);
const [code, input, extension, file, status, progress, result] =
  ["code", "input", "extension", "file", "status", "progress", "result"].map(element);
const { number, problem } = document.body.dataset;
const language = document.documentElement.lang;

// A browser may forbid storage, or have none left. The page then only forgets.
function shelf(storage, key) {
  return {
    get() {
      try { return JSON.parse(window[storage].getItem(key)); } catch { return null; }
    },
    set(value) {
      try { window[storage].setItem(key, JSON.stringify(value)); } catch { /* As above. */ }
      return value;
    },
  };
}
const draft = shelf("localStorage", `mazejudge/draft/${problem}`);
const lastJob = shelf("sessionStorage", `mazejudge/job${location.pathname}${number}`);
const clientName = shelf("localStorage", "mazejudge/client");
const client = clientName.get() ?? clientName.set(crypto.getRandomValues(new Uint32Array(4)).join());

// The editor.

let stem = "main";

function numberLines() {
  const lines = code.value.split("\n").map((_, index) => index + 1);
  element("numbers").textContent = lines.join("\n");
  element("numbers").scrollTop = code.scrollTop;
}

function save() {
  draft.set({ code: code.value, input: input.value, extension: extension.value, stem });
  numberLines();
}

function chooseExtension(wanted) {
  const known = [...extension.options].some((option) => option.value === wanted);
  if (known) extension.value = wanted;
  return known;
}

function restore(saved) {
  code.value = saved?.code ?? "";
  input.value = saved?.input ?? document.querySelector(".sample pre")?.textContent ?? "";
  stem = saved?.stem ?? "main";
  chooseExtension(saved?.extension);
  numberLines();
}

// Unlike a new value, this can be undone.
const type = (text) => document.execCommand("insertText", false, text);

let tabIndents = false;

function edit(event) {
  if (event.isComposing || event.ctrlKey || event.metaKey || event.altKey) return;
  const line = code.value.slice(0, code.selectionStart).split("\n").pop();
  if (event.key === "Tab") {
    if (!tabIndents || event.shiftKey || code.selectionStart !== code.selectionEnd) return;
    event.preventDefault();
    type(/^\t/m.test(code.value) ? "\t" : " ".repeat(4 - line.length % 4));
  } else if (event.key === "Enter" && /^\s/.test(line)) {
    event.preventDefault();
    type("\n" + line.match(/^\s*/)[0]);
  }
  // Tab passes through the editor until one works in it, so that it never traps the keyboard.
  tabIndents = event.key !== "Escape";
}

async function load(chosen) {
  if (!chosen) return;
  if (chosen.size > file.dataset.mostBytes) return say(file.dataset.tooLarge, true);
  const [, name, ending] = chosen.name.match(/^(.*?)(\.[^.]*)?$/);
  const usual = ending?.toLowerCase().replace(/^\.(cc|cxx|c\+\+)$/, ".cpp");
  if (!chooseExtension(usual)) return say(file.dataset.badName, true);
  try {
    // The server reads a file's encoding as the judge does.
    code.value = (await ask("POST", "api/text", {}, { source: chosen })).text;
    stem = name;
    save();
    say("");
  } catch (error) {
    say(error.message, true);
  }
}

// Jobs.

let followed = null;
let sending = false;

function say(text, failed = false) {
  if (status.textContent !== text) status.textContent = text;
  status.classList.toggle("failed", failed);
}

function showBusy(busy, { done, total } = {}) {
  if (!busy && document.activeElement === element("cancel")) element("submit").focus();
  progress.hidden = element("cancel").hidden = !busy;
  if (total) progress.value = done / total;
  else progress.removeAttribute("value");
}

async function ask(method, path, query, form) {
  const body = form && new FormData();
  for (const name in form) body.append(name, form[name]);
  let response;
  let reply;
  try {
    response = await fetch(`${path}?${new URLSearchParams({ language, ...query })}`, { method, body });
    const text = await response.text();
    reply = text.startsWith("{") ? JSON.parse(text) : { error: text };
  } catch {
    throw new Error(status.dataset.offline, { cause: "offline" });
  }
  if (!response.ok) throw new Error(reply.error);
  return reply;
}

function showResult(markup, scroll) {
  result.innerHTML = markup;
  result.hidden = false;
  result.classList.remove("old");
  if (scroll && document.activeElement !== code) element("actions").scrollIntoView();
}

const pause = (milliseconds) => new Promise((resume) => setTimeout(resume, milliseconds));

async function follow(job, isNew) {
  followed = lastJob.set(job);
  let revision = 0;
  while (followed === job) {
    try {
      const reply = await ask("GET", "api/job", { job, revision });
      if (followed !== job) return;
      say(reply.text, reply.failed);
      showBusy(!reply.ended, reply);
      if (reply.html) showResult(reply.html, isNew && revision === 0);
      if (reply.ended) return;
      revision = reply.revision;
      if (reply.place > 10) await pause(1000);
    } catch (error) {
      if (followed !== job) return;
      const isOffline = error.cause === "offline";
      if (isNew || isOffline) say(error.message, true);
      if (!isOffline) return showBusy(false);
      await pause(2000);
    }
  }
}

async function forgetJob() {
  const job = followed;
  followed = lastJob.set(null);
  showBusy(false);
  if (job) await ask("DELETE", "api/job", { job }).catch(() => {});
}

async function send(form) {
  if (sending) return;
  if (!code.value.trim()) {
    code.focus();
    return say(code.dataset.empty, true);
  }
  sending = true;
  say(status.dataset.sending);
  result.classList.add("old");
  element("actions").scrollIntoView({ block: "nearest" });
  try {
    await forgetJob();
    const source = new File([code.value], stem + extension.value);
    const { job } = await ask("POST", "api/jobs", { problem: number, client }, { source, ...form });
    showBusy(true);
    follow(job, true);
  } catch (error) {
    say(error.message, true);
  }
  sending = false;
}

const submit = () => send({});
const run = () => send({ input: new Blob([input.value]) });

// Events.

const on = (target, kind, listener) => target.addEventListener(kind, listener);
const onShortcut = (target, action) => on(target, "keydown", (event) => {
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) action();
});

for (const field of [code, input, extension]) on(field, "input", save);
on(code, "keydown", edit);
on(code, "pointerdown", () => { tabIndents = true; });
on(code, "blur", () => { tabIndents &&= document.activeElement === code; });
on(code, "scroll", () => { element("numbers").scrollTop = code.scrollTop; });
onShortcut(code, submit);
onShortcut(input, run);
on(element("submit"), "click", submit);
on(element("run"), "click", run);
on(element("open"), "click", () => file.click());
on(file, "change", () => load(file.files[0]).then(() => { file.value = ""; }));
on(document, "dragover", (event) => {
  if (event.dataTransfer.types.includes("Files")) event.preventDefault();
});
on(document, "drop", (event) => {
  if (event.dataTransfer.files.length === 0) return;
  event.preventDefault();
  load(event.dataTransfer.files[0]);
});
on(element("cancel"), "click", () => {
  forgetJob();
  say(status.dataset.cancelled);
});
on(element("clear"), "click", ({ target }) => {
  if (code.value && !confirm(target.dataset.confirm)) return;
  restore(draft.set(null));
  forgetJob();
  result.replaceChildren();
  result.hidden = true;
  say("");
});
for (const sample of document.querySelectorAll(".sample")) {
  on(sample.querySelector("button"), "click", () => {
    input.value = sample.querySelector("pre").textContent;
    element("own").open = true;
    save();
    run();
  });
}

restore(draft.get());
if (lastJob.get()) follow(lastJob.get(), false);
