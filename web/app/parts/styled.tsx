import { type ComponentChildren, Fragment, type FunctionComponent } from "preact";

export type Wrap = <Props extends object>(Component: FunctionComponent<Props>) => FunctionComponent<Props>;

/**
 * Lets styles travel with a lazy chunk: a wrapped component brings them to the document or shadow root that it is in.
 * A constructed sheet, unlike a <style> or a <link>, passes a strict policy and adds nothing to a host's <head>.
 */
export function styledWith(css: string): Wrap {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  function adopt(marker: HTMLElement | null): void {
    const sheets = (marker?.getRootNode() as Document | undefined)?.adoptedStyleSheets;
    if (sheets && !sheets.includes(sheet)) sheets.push(sheet);
  }
  return (Component) => (props) => (
    <>
      <Component {...props} />
      <span hidden ref={adopt} />
    </>
  );
}

/** Brings styles for whatever stands inside it. */
export const frameWith = (css: string): FunctionComponent<{ children: ComponentChildren }> => styledWith(css)(Fragment);
