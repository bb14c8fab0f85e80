import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";

/** Grows with what is in it but never shrinks, so that what lies below does not bob up and down. */
export function Steady({ children }: { children: ComponentChildren }) {
  const box = useRef<HTMLDivElement>(null);
  const hold = (height: string) => box.current?.style.setProperty("min-height", height);
  useLayoutEffect(() => hold(`${box.current?.offsetHeight}px`));
  useEffect(() => {
    const release = () => hold("0");
    addEventListener("resize", release);
    return () => removeEventListener("resize", release);
  }, []);
  return (
    <div ref={box} class="steady">
      {children}
    </div>
  );
}
