import { totalmem } from 'node:os';
import { type LargeModelCard, megabytes } from './catalogue';

/** A model may take one part in so many of the memory. What is free says little, since systems fill that with caches. */
const PARTS_OF_MEMORY = 4;

export const tooLittleMemory = ({ name, memory }: LargeModelCard): Error =>
  new Error(`${name} needs ${megabytes(memory)} of memory, and this machine has too little to spare`);

export function checkMemory(card: LargeModelCard): void {
  if (Math.min(totalmem(), process.constrainedMemory() || Infinity) < PARTS_OF_MEMORY * card.memory)
    throw tooLittleMemory(card);
}
