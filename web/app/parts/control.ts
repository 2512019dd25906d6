/** What ties a control to its label and its problem. */
export interface ControlProps {
  id: string;
  /** The link key that it edits. */
  name?: string;
  "aria-label"?: string;
  "aria-invalid"?: boolean;
  "aria-describedby"?: string;
}
