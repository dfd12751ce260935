// Shows a grammar point's lesson over the essay. Closing it gives the focus back to where it was.
import { element } from "./dom.js";
import { loadInto } from "./fragments.js";

export function openLesson(dialog, { point, title }) {
  // A new element each time, so that a late reply cannot fill a later lesson.
  const page = element("div", {}, element("p", { className: "muted" }, "Opening the lesson…"));
  dialog
    .querySelector('[data-part="lesson-page"]')
    .replaceChildren(element("h2", { id: "lesson-title" }, title), page);
  dialog.onclick = ({ target }) => {
    if (target === dialog) dialog.close();
  };
  dialog.showModal();
  loadInto(page, "get", `${dialog.dataset.lessons}/${encodeURIComponent(point)}/fragment`, {
    onFailure({ reason }) {
      const message = reason || "The lesson did not arrive. Please try again.";
      page.replaceChildren(element("p", { className: "notice warning", role: "alert" }, message));
    },
  });
}
