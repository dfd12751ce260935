// The page without an account. The draft lives in this browser only.
import { createEditor } from "../editor/index.js";
import { load, store, watch } from "../editor/storage.js";

const byId = (id) => document.getElementById(id);
const { checkUrl, dropdownUrl, sample } = byId("write").dataset;
const editor = createEditor(byId("editor"), { text: load("draft", ""), checkUrl, dropdownUrl, onChange: save });

function offerSample() {
  byId("sample").hidden = editor.view.state.doc.length > 0;
}

function save(text) {
  byId("not-saved").hidden = store("draft", text || null);
  offerSample();
}

byId("sample").querySelector("button").onclick = () => {
  editor.setText(sample);
  save(sample);
  editor.view.focus();
};

byId("copy").onclick = () => {
  // The clipboard API is closed to a classroom's plain HTTP.
  editor.view.dispatch({ selection: { anchor: 0, head: editor.view.state.doc.length } });
  editor.view.focus();
  document.execCommand("copy");
};

byId("clear").onclick = () => byId("confirm-clear").showModal();
byId("clear-now").onclick = () => {
  for (const name of ["draft", "kept", "muted"]) store(name, null);
  // Reloading also drops the undo history, which the next person could otherwise use.
  location.reload();
};

// Every tab shows the one draft, so none can overwrite it with an older text.
watch("draft", () => {
  const draft = load("draft", "");
  if (!draft) return location.reload();
  editor.setText(draft);
  offerSample();
});

offerSample();
