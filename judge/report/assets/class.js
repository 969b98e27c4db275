// Sorts and filters the grid, and opens a student's sheet. Students' text is only ever moved as
// nodes or read as text, and never parsed again.
"use strict";

const byId = (id) => document.getElementById(id);
const grid = byId("grid");
const body = grid.tBodies[0];
const search = byId("search");
const filter = byId("filter");
const viewer = byId("viewer");

const fold = (text) => text.normalize("NFKC").toLowerCase();
const students = Array.from(body.rows, (row, index) => {
  const link = row.querySelector("a");
  const texts = [link, row.querySelector(".site"), row.lastChild].map((part) => part?.textContent);
  return {
    row,
    link,
    sheet: byId(`student-${index}`),
    verdict: fold(row.querySelector(".verdict").textContent),
    nameWords: fold(link.textContent).split(/[\s,]+/),
    text: fold(texts.join(" ")),
  };
});
const verdicts = new Set(["ac", "pe", "wa", "tle", "mle", "ole", "re", "ce"]);
let order = students;
let opened = null;

const visible = () => order.filter((student) => !student.row.hidden);
const studentAt = (element) => students.find((student) => student.row.contains(element));
const neighbour = (student, step) => visible()[visible().indexOf(student) + step];

// A verdict's letters are inside many words, so it matches only itself, or a name such as Ole.
function hasWord(student, word) {
  if (!verdicts.has(word)) return student.text.includes(word);
  return student.verdict === word || student.nameWords.includes(word);
}

function applyFilters() {
  const words = fold(search.value).split(/\s+/);
  const listed = filter.selectedOptions[0].dataset.students;
  const chosen = listed && new Set(listed.split(" "));
  students.forEach((student, index) => {
    const matches = words.every((word) => hasWord(student, word));
    student.row.hidden = student.sheet.hidden = !matches || (chosen && !chosen.has(`${index}`));
  });
  const count = visible().length;
  const shown = byId("shown");
  const text = shown.dataset.pattern.replace("%shown", count).replace("%all", students.length);
  shown.textContent = count < students.length ? text : "";
  byId("clear").hidden = !search.value && !filter.value;
}

function showOnly(choice) {
  filter.value = choice;
  search.value = "";
  applyFilters();
  filter.focus();
}

function sortBy(heading) {
  const ascending = heading.getAttribute("aria-sort") !== "ascending";
  grid.querySelector("[aria-sort]")?.removeAttribute("aria-sort");
  heading.setAttribute("aria-sort", ascending ? "ascending" : "descending");
  const collator = new Intl.Collator(undefined, { numeric: true });
  const compare = (a, b) => (typeof a === "number" ? a - b : collator.compare(a, b));
  order = order
    .map((student) => {
      const cell = student.row.cells[heading.cellIndex];
      return { student, key: "key" in cell.dataset ? Number(cell.dataset.key) : cell.textContent };
    })
    .sort((a, b) => (ascending ? compare(a.key, b.key) : compare(b.key, a.key)))
    .map(({ student }) => student);
  body.replaceChildren();
  for (const student of order) body.append(student.row);
}

function showSheet(student) {
  opened = student;
  const copy = student.sheet.cloneNode(true);
  copy.removeAttribute("id");
  copy.hidden = false;
  byId("opened").replaceChildren(copy);
  byId("previous").disabled = !neighbour(student, -1);
  byId("next").disabled = !neighbour(student, 1);
  viewer.setAttribute("aria-label", student.link.textContent);
  if (!viewer.open) viewer.showModal();
  byId("opened").focus();
  viewer.scrollTop = 0;
}

// An open sheet is one step in the history, so Back closes it and its address opens it.
function openSheet(student) {
  if (!student) return;
  if (viewer.open) history.replaceState(history.state, "", student.link.hash);
  else history.pushState("over the grid", "", student.link.hash);
  showSheet(student);
}

const addressed = () => students.find((student) => student.link.hash === location.hash);

function followAddress() {
  if (addressed()) showSheet(addressed());
  else viewer.close();
}

function onClose() {
  if (viewer.open) return; // The event comes late, and another sheet may have opened since.
  opened.link.focus();
  if (!addressed()) return;
  if (history.state) history.back();
  else history.replaceState(null, "", "#");
}

function onClick(event) {
  const shortcut = event.target.closest("[data-filter]");
  const heading = event.target.closest("#grid thead th");
  if (shortcut) {
    showOnly(shortcut.dataset.filter);
  } else if (heading) {
    sortBy(heading);
  } else if (body.contains(event.target)) {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return; // A new tab or window.
    event.preventDefault();
    openSheet(studentAt(event.target));
  } else if (event.target === viewer) {
    viewer.close();
  }
}

// Returns whether the key was one of the page's own.
function onKey({ key, target }) {
  if (viewer.open) {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (!step || target.matches("pre")) return false; // There, arrows scroll long lines.
    openSheet(neighbour(opened, step));
  } else if (key === "/" && target !== search) {
    search.focus();
  } else if (target === search && key === "Enter") {
    openSheet(visible()[0]);
  } else {
    const step = { ArrowUp: -1, ArrowDown: 1 }[key];
    if (!step || !(target === search || body.contains(target))) return false;
    (neighbour(studentAt(target), step)?.link ?? (step < 0 ? search : target)).focus();
  }
  return true;
}

search.addEventListener("input", applyFilters);
filter.addEventListener("change", applyFilters);
document.addEventListener("click", onClick);
document.addEventListener("keydown", (event) => {
  const plain = !(event.ctrlKey || event.metaKey || event.altKey || event.isComposing);
  if (plain && onKey(event)) event.preventDefault();
});
byId("previous").addEventListener("click", () => openSheet(neighbour(opened, -1)));
byId("next").addEventListener("click", () => openSheet(neighbour(opened, 1)));
byId("print").addEventListener("click", () => print());
byId("close").addEventListener("click", () => viewer.close());
byId("print-chosen").addEventListener("click", () => print());
byId("clear").addEventListener("click", () => showOnly(""));
viewer.addEventListener("close", onClose);
addEventListener("popstate", followAddress);
document.body.classList.add("scripted");
followAddress();
