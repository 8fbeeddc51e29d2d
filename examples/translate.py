"""Translates with a pretrained model, Google's FLAN-T5, whose decoder is compiled with a static cache.

The cache is donated, so each step updates it in place. Needs `pip install torch==2.13.0 'transformers>=5.27'`, and
downloads 310 MB.
"""

import numpy as np
import torch
from torch_mlir import fx
from transformers import AutoModelForSeq2SeqLM, AutoTokenizer, DynamicCache, EncoderDecoderCache, StaticCache

import bufferize

NAME = "google/flan-t5-small"
LONGEST = 16


class DecoderStep(torch.nn.Module):
    """One token in, the next one's logits out. Each layer's keys and values are arguments and results."""

    def __init__(self, model: torch.nn.Module) -> None:
        super().__init__()
        self.model = model

    def forward(self, token, position, encoded, *tensors):
        cache = StaticCache(config=self.model.config.get_text_config(decoder=True), max_cache_len=LONGEST)
        for layer, keys, values in zip(cache.layers, tensors[::2], tensors[1::2], strict=True):
            layer.keys, layer.values, layer.cumulative_length = keys.clone(), values.clone(), position.clone()
            layer.is_initialized, layer.device = True, token.device
        both = EncoderDecoderCache(cache, DynamicCache())
        logits = self.model(decoder_input_ids=token, encoder_outputs=(encoded,), cache=both, use_cache=True).logits
        return logits, *(tensor for layer in cache.layers for tensor in (layer.keys, layer.values))


@torch.no_grad()
def main() -> None:
    model, tokenizer = AutoModelForSeq2SeqLM.from_pretrained(NAME).eval(), AutoTokenizer.from_pretrained(NAME)
    prompt = tokenizer("translate English to German: The house is wonderful.", return_tensors="pt").input_ids
    encoded, config = model.encoder(prompt).last_hidden_state, model.config
    cache = [torch.zeros(1, config.num_heads, LONGEST, config.d_kv) for _ in range(2 * config.num_decoder_layers)]

    sample = torch.zeros(1, 1, dtype=torch.long), torch.tensor(0), encoded, *cache
    module = fx.export_and_import(DecoderStep(model), *sample, output_type="linalg-on-tensors")
    step = bufferize.jit(module, bufferize.Options(donate_args="3-"))

    tokens = [config.decoder_start_token_id]
    while tokens[-1] != config.eos_token_id and len(tokens) < LONGEST:
        logits, *cache = step([[tokens[-1]]], len(tokens) - 1, encoded, *cache)
        tokens.append(int(np.argmax(logits)))

    assert tokens == model.generate(prompt, max_length=LONGEST, do_sample=False)[0].tolist()
    print(f"{tokenizer.decode(tokens, skip_special_tokens=True)} (the same tokens as PyTorch's)")


if __name__ == "__main__":
    main()
