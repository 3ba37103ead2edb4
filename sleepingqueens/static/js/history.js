// htmx shows nothing when a request fails, which would leave old rows under the new filter.
for (const failure of ["htmx:responseError", "htmx:sendError", "htmx:timeout"]) {
  document.addEventListener(failure, ({ target }) => target.closest("form")?.submit());
}
