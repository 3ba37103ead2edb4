// "Own plan" and the four signs exclude each other, and one or the other is always on.
document.addEventListener("input", ({ target }) => {
  if (target.name !== "operations") return;
  const [own, ...signs] = target.form.querySelectorAll("[type=checkbox][name=operations]");
  if (target === own) for (const sign of signs) sign.checked = false;
  own.checked = !signs.some((sign) => sign.checked);
});
