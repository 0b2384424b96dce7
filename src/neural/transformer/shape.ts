/** The sizes of a Llama-style decoder whose output layer is its embeddings. */
export interface Shape {
  readonly vocabulary: number;
  readonly layers: number;
  readonly width: number;
  /** The width inside the feed-forward part of a block. */
  readonly inner: number;
  readonly heads: number;
  readonly keyHeads: number;
  readonly ropeBase: number;
  readonly epsilon: number;
  /** The token that starts a text. */
  readonly start: number;
}

/** A matrix is stored as 8-bit tiles, and then a float that scales each row. One row alone is stored as floats. */
export interface Tensor {
  /** Its name in the publisher's file. */
  readonly name: string;
  readonly rows: number;
  readonly columns: number;
  /** Where it starts among the weights, in bytes. */
  readonly offset: number;
}

export type Layout = ReturnType<typeof layoutOf>;

/** Where each tensor is stored, for the converter and for inference. */
export function layoutOf({ vocabulary, layers, width, inner, heads, keyHeads }: Shape) {
  const tensors: Tensor[] = [];
  let bytes = 0;
  function tensor(name: string, rows: number, columns = width): Tensor {
    tensors.push({ name: `model.${name}.weight`, rows, columns, offset: bytes });
    bytes += rows === 1 ? 4 * columns : rows * (columns + 4);
    return tensors.at(-1)!;
  }
  const keyWidth = (width / heads) * keyHeads;
  const embeddings = tensor('embed_tokens', vocabulary);
  const blocks = Array.from({ length: layers }, (_, layer) => ({
    attentionNorm: tensor(`layers.${layer}.input_layernorm`, 1),
    query: tensor(`layers.${layer}.self_attn.q_proj`, width),
    key: tensor(`layers.${layer}.self_attn.k_proj`, keyWidth),
    value: tensor(`layers.${layer}.self_attn.v_proj`, keyWidth),
    output: tensor(`layers.${layer}.self_attn.o_proj`, width),
    feedNorm: tensor(`layers.${layer}.post_attention_layernorm`, 1),
    gate: tensor(`layers.${layer}.mlp.gate_proj`, inner),
    up: tensor(`layers.${layer}.mlp.up_proj`, inner),
    down: tensor(`layers.${layer}.mlp.down_proj`, width, inner),
  }));
  const finalNorm = tensor('norm', 1);
  return { embeddings, blocks, finalNorm, tensors, bytes };
}
