/** An action item whose slug is `home-made`. */
export function homeMade(system) {
  return { _id: "home-made", name: "Home-made", type: "action", system: { slug: "home-made", ...system } };
}
