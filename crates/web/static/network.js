// Requests and sockets for the online session, which decides everything about them.

import { answered, lost, opened, received } from "./ui.js";

const REQUEST_TIMEOUT_MS = 8_000;

/** @type {Map<number, WebSocket>} */
const sockets = new Map();

/**
 * @param {number} id
 * @param {string} method
 * @param {string} url
 * @param {string | undefined} token
 */
export async function request(id, method, url, token) {
  try {
    const response = await fetch(url, {
      method,
      headers: token ? { authorization: `Bearer ${token}` } : {},
      cache: "no-store",
      credentials: "omit",
      // The player agreed to talk to one server.
      redirect: "error",
      signal: AbortSignal.timeout(REQUEST_TIMEOUT_MS),
    });
    answered(id, response.status, await response.text());
  } catch {
    lost(id);
  }
}

/**
 * @param {number} id
 * @param {string} url
 */
export function openSocket(id, url) {
  try {
    const socket = new WebSocket(url.replace(/^http/, "ws"));
    socket.onopen = () => opened(id);
    socket.onmessage = ({ data }) => typeof data === "string" && received(id, data);
    socket.onclose = () => sockets.delete(id) && lost(id);
    sockets.set(id, socket);
  } catch {
    lost(id);
  }
}

/**
 * @param {number} id
 * @param {string} text
 */
export function sendOnSocket(id, text) {
  const socket = sockets.get(id);
  if (socket?.readyState === WebSocket.OPEN) socket.send(text);
}

/** @param {number} id */
export function closeSocket(id) {
  sockets.get(id)?.close();
  sockets.delete(id);
}

export function closeSockets() {
  for (const id of sockets.keys()) closeSocket(id);
}
