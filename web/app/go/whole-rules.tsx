import type { FunctionComponent } from "preact";
import { useMemo } from "preact/hooks";
import type { GoRules } from "../../lib/go/rules-types.js";
import { load } from "../../lib/registry.js";
import type { GoLink } from "../../link/go/format.js";
import { lazy } from "../parts/lazy.js";

export interface WholeProps {
  link: GoLink & { rules: GoRules };
}

/** For a view or a card whose answer is too quick to need a Worker, but is no part of the first load. */
export const withWholeRules = <Props extends { link: GoLink }>(
  View: FunctionComponent<Props & WholeProps>,
): FunctionComponent<Props> =>
  lazy<Props>(async () => {
    const rules = await load("go");
    return function Loaded(props) {
      const link = useMemo(() => ({ ...props.link, rules }), [props.link]);
      return <View {...props} link={link} />;
    };
  });
