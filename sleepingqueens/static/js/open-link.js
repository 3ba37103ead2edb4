// A link's secret is its fragment, which browsers do not send. Post it instead.
const form = document.querySelector("[data-open-link]");
if (form && location.hash.length > 1) {
  form.elements.link.value = location.hash;
  history.replaceState(null, "", location.pathname);
  form.submit();
}

// Another link pasted into this tab differs only by fragment, which loads no page.
addEventListener("hashchange", () => {
  if (location.hash !== "#main") location.replace(`?${Date.now()}${location.hash}`);
});
