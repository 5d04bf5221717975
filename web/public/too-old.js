// For browsers of any age. Whichever knows `:has` also has all else that the game needs; the pad needs container queries too.
if (
  !window.CSS ||
  !CSS.supports("selector(:has(a))") ||
  (document.documentElement.id === "pad" && !CSS.supports("container-type", "size"))
) {
  document.getElementById("too-old").removeAttribute("hidden");
}
