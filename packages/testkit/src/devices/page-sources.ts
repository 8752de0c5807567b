const escaped = (value) => String(value).replace(/[&<"\n]/g, (sign) => `&#${sign.charCodeAt(0)};`);
const written = (attributes) =>
  Object.entries(attributes)
    .map(([name, value]) => `${name}="${escaped(value)}"`)
    .join(" ");

/** A view as UiAutomator writes it. `box` is left, top, right and bottom. */
export function view(type, [left, top, right, bottom], attributes = {}, ...children) {
  const all = {
    class: type.includes(".") ? type : `android.widget.${type}`,
    package: "com.example.shop",
    ...attributes,
  };
  return `<node ${written(all)} bounds="[${left},${top}][${right},${bottom}]">${children.join("")}</node>`;
}

export const display = [0, 0, 400, 800];
export const hierarchy = (...roots) =>
  `<?xml version='1.0' encoding='UTF-8' standalone='yes' ?><hierarchy rotation="0">${roots.join("")}</hierarchy>`;
export const page = (...children) => hierarchy(view("FrameLayout", display, {}, ...children));
export const label = (text, top, attributes = {}) =>
  view("TextView", [0, top, 400, top + 40], { text, ...attributes });
export const button = (text, top, attributes = {}) =>
  view("Button", [0, top, 400, top + 40], { text, clickable: true, ...attributes });

/** An element as XCUITest writes it. */
export function element(type, [x, y, width, height], attributes = {}, ...children) {
  const tag = `XCUIElementType${type}`;
  return `<${tag} ${written({ type: tag, enabled: true, visible: true, x, y, width, height, ...attributes })}>${children.join("")}</${tag}>`;
}

export const iosPage = (...children) =>
  `<AppiumAUT>${element("Application", display, { name: "Shop" }, element("Window", display, {}, ...children))}</AppiumAUT>`;
