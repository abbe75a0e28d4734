// The builder's vendored libraries, which are these packages' own builds.
interface Window {
  preact: typeof import("preact");
  preactHooks: typeof import("preact/hooks");
  htm: typeof import("htm").default;
}
