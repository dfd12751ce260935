// Shows an import as it happens: first the upload, then each file as the server stores or refuses it.
const form = document.getElementById("import");
const results = document.getElementById("import-results");

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

function row({ path, reason, learner, url, new: isNew, again }) {
  const badge = (text, tone) => element("span", { className: `badge ${tone}` }, text);
  const outcome = reason
    ? [badge("Refused", "error"), reason]
    : [badge(isNew ? "New learner" : "Imported", isNew ? "warning" : "success"), element("a", { href: url }, learner)];
  if (again) outcome.push("A second file: the first is now an earlier draft.");
  return element("li", {}, element("p", { className: "row" }, ...outcome), element("p", { className: "help-text" }, path));
}

function upload(event) {
  event.preventDefault();
  const [status, bar, next, rows] = ["h2", "progress", "a", "ul"].map((tag) => results.querySelector(tag));
  const button = form.querySelector("button");
  const files = [];
  rows.replaceChildren();
  results.hidden = false;
  bar.value = 0;

  const limit = Number(form.dataset.limit);
  if ([...form.files.files].reduce((bytes, file) => bytes + file.size, 0) > limit) {
    status.textContent = `These files are larger than ${limit / 2 ** 20} MB together. Import them in parts.`;
    return;
  }

  const request = new XMLHttpRequest();
  const showNewLines = () => {
    if (request.status !== 200) return;
    for (const line of request.responseText.split("\n").slice(files.length, -1)) {
      const file = JSON.parse(line);
      files.push(file);
      rows[file.reason ? "prepend" : "append"](row(file));
      Object.assign(bar, { max: file.total, value: files.length });
    }
  };
  request.upload.onprogress = ({ loaded, total }) => Object.assign(bar, { max: total, value: loaded });
  request.upload.onload = () => (status.textContent = "Reading the files…");
  request.onprogress = showNewLines;
  request.onloadend = () => {
    showNewLines();
    const refused = files.filter(({ reason }) => reason).length;
    if (request.status >= 400) status.textContent = request.responseText;
    else if (files.length === files[0]?.total) status.textContent = `${files.length - refused} imported, ${refused} refused`;
    else status.textContent = "The import was cut off. Import the same files again: none is added twice.";
    next.hidden = refused === files.length;
    button.disabled = false;
  };
  status.textContent = "Uploading…";
  button.disabled = true;
  request.open("POST", form.action);
  request.send(new FormData(form));
}

form?.addEventListener("submit", upload);
