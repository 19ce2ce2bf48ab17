/**
 * The rule for stops in its plainest form, over records that have all been parsed. The product's reader skips most
 * lines, and must still agree with this. Gives `[id, message]` pairs.
 */
export function plainStops(records) {
  const turns = records.filter((each) => each.uuid && !each.isSidechain && ['user', 'assistant'].includes(each.type));
  const lastOfMessage = new Map();
  const withTools = new Set();
  for (const record of turns.filter(({ type }) => type === 'assistant')) {
    lastOfMessage.set(record.message.id, record);
    if (record.message.content.some(({ type }) => type === 'tool_use')) withTools.add(record.message.id);
  }
  return turns.flatMap((record, index) => {
    const { id, model, stop_reason: reason, content } = record.message;
    if (lastOfMessage.get(id) !== record || withTools.has(id) || model === '<synthetic>') return [];
    if (['max_tokens', 'refusal', 'tool_use'].includes(reason)) return [];
    const next = JSON.stringify(turns[index + 1]?.message.content ?? '');
    if (!reason && /^(\[\{"type":"text","text":)?"\[Request interrupted/.test(next)) return [];
    const message = content.at(-1).text?.trim();
    return [[record.uuid, message && message !== '(no content)' ? message : null]];
  });
}
