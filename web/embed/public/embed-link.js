// Gives the frame's last resort the scenario. Not a module, so that it runs in an old browser and without CORS.
var link = document.getElementById("site");
link.href = "./".concat(location.hash);
// A sandbox may forbid new tabs.
link.onclick = () => {
  if (!window.open(link.href)) location.assign(link.href);
  return false;
};
