import { type Phrases, READER_VERSION, readReply, readStop } from '../classify';
import { type Store, write } from '../store/database';
import { saveReader, storedReader, updateEndings, updateKinds } from '../store/readings';

/** Reads all stored text again if the reader or the user's phrases have changed. It needs no transcript. */
export function refreshReadings(store: Store, phrases: Phrases): void {
  const reader = JSON.stringify([READER_VERSION, phrases]);
  if (storedReader(store) === reader) return;

  write(store, () => {
    // Another command may have got here first.
    if (storedReader(store) === reader) return;
    updateEndings(store, (message) => readStop(message).ending);
    updateKinds(store, (text, stop) => readReply(text, stop && readStop(stop.message), phrases));
    saveReader(store, reader);
  });
}
