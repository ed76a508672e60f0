// WebRTC data channels for companion/browser/peer.py, since a worker can't make them.

const GATHERING_MS = 3000;
const RETRY_MS = 1000;
const EAGER_TRIES = 600;
const peers = new Map();
let foundation = 100;
// One for the page, so that a pairing code holds only one fingerprint.
const certificate = RTCPeerConnection.generateCertificate({ name: "ECDSA", namedCurve: "P-256" });

// After some 20 silent seconds a browser gives up on the other's addresses. Told of them again, under
// a foundation that it has not seen, it tries them afresh, and the channel carries on.
// Firefox refuses them, and then the link is over.
async function keepTrying(connection) {
  let places;
  for (let tries = 0; connection.signalingState !== "closed"; ) {
    // The browser keeps each one, and the other page may be gone for good.
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS * (tries < EAGER_TRIES ? 1 : 10)));
    if (connection.connectionState === "connected") tries = 0;
    if (connection.connectionState !== "failed") continue;
    tries++;
    // Not sooner: on a busy phone the channel opens before the page is told of the description.
    // And only once, because each place that is added below joins that description.
    places ??= [...connection.remoteDescription.sdp.matchAll(/^a=candidate:\S+ (.+ typ host)/gm)];
    for (const [, place] of places)
      await connection.addIceCandidate({ candidate: `candidate:${++foundation} ${place}`, sdpMid: "0" });
  }
}

async function describe(id, offer, report) {
  // With no ICE servers, only the phone's own addresses are used.
  const connection = new RTCPeerConnection({ iceServers: [], certificates: [await certificate] });
  const channel = connection.createDataChannel("table", { negotiated: true, id: 0 });
  if (!peers.has(id)) return connection.close();
  peers.set(id, { connection, channel });
  channel.onopen = () => (report("opened"), keepTrying(connection).catch(() => report("closed")));
  channel.onmessage = ({ data }) => report("heard", String(data));
  channel.onclose = () => report("closed");
  const gathered = new Promise((resolve) => {
    connection.onicecandidate = ({ candidate }) => candidate || resolve();
    setTimeout(resolve, GATHERING_MS);
  });
  if (offer) await connection.setRemoteDescription({ type: "offer", sdp: offer });
  await connection.setLocalDescription();
  await gathered;
  report("described", connection.localDescription.sdp);
}

const orders = {
  describe: (id, offer, report) => (peers.set(id, undefined), describe(id, offer, report)),
  accept: (id, sdp) => peers.get(id).connection.setRemoteDescription({ type: "answer", sdp }),
  send: (id, text) => peers.get(id).channel.send(text),
  close: (id) => (peers.get(id)?.connection.close(), peers.delete(id)),
};

export async function obey({ id, order, text }, tell) {
  const report = (event, text = "") => tell(JSON.stringify([id, event, text]));
  try {
    await orders[order](id, text, report);
  } catch (error) {
    report("closed", error.message);
  }
}

export function closeAll() {
  for (const id of peers.keys()) orders.close(id);
}
