// execCommand, because browsers withhold navigator.clipboard on a school's plain HTTP.
for (const button of document.querySelectorAll("[data-copy]")) {
  button.addEventListener("click", () => {
    document.getElementById(button.dataset.copy).select();
    if (document.execCommand("copy")) {
      button.querySelector("span").textContent = button.dataset.copied;
    }
  });
}
