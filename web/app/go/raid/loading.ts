import type { Loading } from "../../work/messages.js";

export const goLoading = { loading: (): Loading => ["go", {}] };
