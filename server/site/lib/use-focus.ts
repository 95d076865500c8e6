import type { RefObject } from 'preact';
import { useEffect, useRef } from 'preact/hooks';

/** Moves the focus to what has just appeared, so that keyboards and screen readers follow. */
export function useFocus<Target extends HTMLElement>(key?: unknown): RefObject<Target | null> {
  const target = useRef<Target>(null);
  useEffect(() => target.current?.focus(), [key]);
  return target;
}
