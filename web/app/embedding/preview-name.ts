/** The name of the dialog's frame, by which `embed.html` knows to show what a reader would get. */
export const previewName = "tuxcalc-preview";
