import type { ComponentChildren, JSX } from "preact";
import { useRef, useState } from "preact/hooks";

export interface PickedFile {
  /** With its folders, if a folder was chosen. */
  path: string;
  file: File;
}

interface Props {
  /** The label of the button that picks a file. */
  fileLabel: string;
  /** The label of the button that picks a folder. Without it, folders are refused. */
  folderLabel?: string;
  accept?: string;
  /** Several files can be picked at once. */
  multiple?: boolean;
  /** A dropped folder with more entries than this is refused. */
  mostEntries?: number;
  disabled?: boolean;
  onFiles(files: PickedFile[]): void;
  onError(error: Error): void;
  children: ComponentChildren;
}

async function filesUnder(roots: FileSystemEntry[], mostEntries: number): Promise<PickedFile[]> {
  const entries = [...roots];
  for (const entry of entries) {
    if (!entry.isDirectory || entry.name.startsWith(".")) continue;
    const reader = (entry as FileSystemDirectoryEntry).createReader();
    for (;;) {
      const batch = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
      if (batch.length === 0) break;
      if (entries.push(...batch) > mostEntries) throw new Error(`The folder holds more than ${mostEntries} files`);
    }
  }
  const open = async (entry: FileSystemEntry): Promise<PickedFile> => ({
    path: entry.fullPath.slice(1),
    file: await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject)),
  });
  return Promise.all(entries.filter(({ isFile }) => isFile).map(open));
}

const picked = (files: FileList | null): PickedFile[] =>
  [...(files ?? [])].map((file) => ({ path: file.webkitRelativePath || file.name, file }));

/** A place to drop files on, with buttons for those who cannot drag. */
export function FileDrop(props: Props): JSX.Element {
  const {
    fileLabel,
    folderLabel,
    accept,
    multiple,
    mostEntries = 50_000,
    disabled,
    onFiles,
    onError,
    children,
  } = props;
  const [isOver, setOver] = useState(false);
  const fileInput = useRef<HTMLInputElement>(null);
  const folderInput = useRef<HTMLInputElement>(null);

  function take({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    const files = picked(input.files);
    // Emptied, the input reports the same file again after it has been edited.
    input.value = "";
    if (files.length > 0) onFiles(files);
  }

  function hover(event: DragEvent): void {
    event.preventDefault();
    setOver(!disabled);
  }

  function drop(event: DragEvent): void {
    event.preventDefault();
    setOver(false);
    if (disabled || !event.dataTransfer) return;
    const { items, files } = event.dataTransfer;
    const entries = [...items].flatMap((item) => item.webkitGetAsEntry() ?? []);
    if (entries.some(({ isDirectory }) => isDirectory)) {
      if (folderLabel) filesUnder(entries, mostEntries).then(onFiles, onError);
      else onError(new Error("That is a folder; drop a file"));
    } else if (files.length > 0) onFiles(picked(files));
  }

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the buttons inside do all that dropping does
    <div class="file-drop" data-over={isOver} onDragOver={hover} onDragLeave={() => setOver(false)} onDrop={drop}>
      {children}
      <div class="buttons">
        <button type="button" class="primary" disabled={disabled} onClick={() => fileInput.current?.click()}>
          {fileLabel}
        </button>
        {folderLabel && (
          <button type="button" disabled={disabled} onClick={() => folderInput.current?.click()}>
            {folderLabel}
          </button>
        )}
      </div>
      <input ref={fileInput} type="file" accept={accept} multiple={multiple} hidden onChange={take} />
      {folderLabel && <input ref={folderInput} type="file" hidden onChange={take} {...{ webkitdirectory: true }} />}
    </div>
  );
}
