// A tick box with data-shows="x" shows or hides every part of the page with data-optional="x".
function follow() {
  for (const box of document.querySelectorAll("[data-shows]")) {
    for (const part of document.querySelectorAll(`[data-optional="${box.dataset.shows}"]`))
      part.hidden = !box.checked;
  }
}

// After a reload, the browser has put the ticks back by "pageshow".
for (const event of ["change", "pageshow"]) addEventListener(event, follow);
