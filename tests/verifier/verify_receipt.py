"""Checks a receipt by docs/reference/sealed-formats.md alone. Usage: verify_receipt.py FILE [WORKSPACE_ID]"""

import base64
import json
import re
import sys
from fnmatch import translate
from hashlib import sha256
from itertools import accumulate

from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PublicKey


def need(holds, otherwise):
    return holds or sys.exit(f"Refused: {where}: {otherwise}")


def sorted_object(pairs):
    need(len(dict(pairs)) == len(pairs), "an object repeats a key")
    return dict(sorted(pairs, key=lambda pair: pair[0].encode("utf-16-be")))


def check_signature(key, signature, text):  # Raises InvalidSignature.
    need(re.fullmatch("ed25519:[0-9a-f]{64} [0-9a-f]{128}", f"{key} {signature}"), "bad key or signature")
    Ed25519PublicKey.from_public_bytes(bytes.fromhex(key[8:])).verify(bytes.fromhex(signature), text.encode())


canonical = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode  # Keys are sorted on reading.
where, sys.excepthook = "the file", lambda _, error, __: need(False, repr(error))  # Any error is a refusal.
with open(sys.argv[1], "rb") as file:
    need(len(data := file.read(2**26 + 1)) <= 2**26 and data[:1] in b"{<", "too large, or no receipt")
if is_page := data.startswith(b"<"):
    page, tail = data.replace(b"\r\n", b"\n").rsplit(b"<!-- plumbline-receipt\n", 1)
    data = base64.b64decode(re.fullmatch(b"(.*)-->", tail.replace(b"\n", b""))[1], validate=True)
bare = re.sub(r'"(?:[^"\\]|\\.)*+"', "", data.decode())  # The JSON without its strings
need(max(accumulate((c in "[{") - (c in "]}") for c in bare)) <= 32, "nested too deep")
need(not re.search(r"\.|\d[eE]|\d{16}|NaN|Infinity", bare), "a number is not a short integer")
receipt = json.loads(data.decode(), object_pairs_hook=sorted_object)
need((receipt["format"], receipt["version"]) == ("plumbline-receipt", 1), "unknown format or version")
need(not is_page or sha256(page).hexdigest() == receipt["page"], "the page was changed")

workspace, last_own, policy_hash, last = "", "", "", {"sequence": 0, "hash": ""}
policy, proposals, signers, latest = None, {}, set(), {}  # latest: each kind's last body, or claim if signed
for entry, item in zip(receipt["ledger"], receipt["contents"], strict=True):
    where, kind, body, rest = f"entry {item['sequence']}", entry["kind"], entry["body"], dict(entry)
    need(entry["format"] == 1, "unknown format")
    need(all(entry[f] == item[f] for f in ("sequence", "kind", "hash")), "missing, moved or replaced")
    need(rest.pop("hash") == sha256(canonical(rest).encode()).hexdigest(), "its hash is wrong")
    step, link = entry["sequence"] - last["sequence"], (entry["incident"], entry["previous_in_incident"])
    need(step > 1 or (step == 1 and entry["previous"] == last["hash"]), "does not follow the last entry")
    need(link in (("", ""), (receipt.get("change") or receipt["incident"], last_own)), "does not follow")
    if kind in ("policy_signed", "decided", "edited", "attested", "waived"):
        need(policy or kind == "policy_signed", "signed before any policy")
        said = body["statement"]
        check_signature(said["key"], body["signature"], "plumbline statement 1\n" + (text := canonical(said)))
        person, key, body = said["person"], said["key"], said["claim"]
        place = (said["kind"], said["at"], said["head"], said["workspace"])
        need(place == (kind, entry["at"], entry["previous"], workspace), "signed for another place")
        workspace, policy = workspace or sha256(text.encode()).hexdigest(), policy or body["policy"]
        need(policy["people"][person]["key"] == key and key not in policy["revoked"], "not the signer's key")
        signers.add(" ".join([person, *re.findall("....", sha256(key.encode()).hexdigest()[:16])]))
    if kind == "policy_signed":
        need(person in policy["admins"] and body["replaces"] == policy_hash, "no admin's, or out of turn")
        policy, people, policy_hash = body["policy"], body["policy"]["people"], entry["hash"]
    if kind in ("decided", "edited", "run_started"):  # past: what has been done to the proposal, and by whom
        plan, past = proposals[body["content"]["replaces"] if kind == "edited" else body["proposal"]]
        globs = [(p.replace("[", "[[]"), d) for d in policy["domains"].values() for p in d["assets"]]
        domains = [d for p, d in globs if any(re.match(translate(p), n, re.I) for n in plan["asset_names"])]
        submitter = {p for p in people if re.fullmatch(re.escape(p), plan["submitted_by"].strip(), re.I)}
        panels = [{*d["approvers"], *(d["escalate_to"] if plan["escalated"] else [])} for d in domains]
        act, approvers = body["verdict"] if kind == "decided" else kind, set().union(*panels) - submitter
        need(act != "run_started" or not past & {"run_started", "reject", "edited"}, "it can no longer run")
        need(act != "edited" or body["content"]["edited_by"] == person in approvers | submitter, "no editor")
        past |= {act, (act, person, key)}
    if kind == "decided":
        doers = {person} if plan["kind"] in ("rerun", "replay", "cleanup") else approvers
        need(person in {"approve": approvers, "reject": approvers | submitter, "done": doers}[act], "may not")
        need(body["expires_at"] == plan["expires_at"], "it gives another expiry")
        need(act != "approve" or entry["at"] < plan["expires_at"], "approved too late")
        ayes = {p for p in people if ("approve", p, people[p]["key"]) in past} - submitter
        quorate = {len(ayes & p) >= max(d["approvals"], 1) for d, p in zip(domains, panels, strict=True)}
        need(act != "done" or quorate == {True}, "done without approval")
        past |= {"approved"} if act == "approve" and quorate == {True} else set()
    if kind == "run_started":
        count, may = len(body["precedents"]), plan["kind"] in ("rerun", "hold")
        earned = {may and d["level"] in ("L3", "L4") and d["unasked_after"] <= count for d in domains}
        need(earned == {True} if count else "approved" in past, "ran without approval")
    if kind in ("proposed", "edited"):
        proposals.setdefault(sha256(canonical(new := body["content"]).encode()).hexdigest(), (new, set()))
    if kind == "incident_closed" and body["state"] == "resolved":
        need({r["outcome"] for r in latest["checked"]["results"]} == {"passed"}, "its checks did not pass")
    need(kind != "attested" or body["incident"] == entry["incident"], "attests another incident")
    last, last_own, latest[kind] = entry, entry["hash"] if entry["incident"] else last_own, body
where, state, end = "the receipt", receipt["summary"]["state"], latest.get("incident_closed", {}).get("state")
need(last_own and {receipt["workspace"], *sys.argv[2:]} == {workspace}, "no incident, or another workspace")
need(not policy or receipt["seal_key"] == latest["policy_signed"]["seal_key"], "not the policy's seal key")
check_signature(receipt["seal_key"], receipt.pop("seal"), "plumbline receipt 1\n" + canonical(receipt))
need(__name__ != "__main__" or state in ([end] if end else ["open", "verifying"]), "summary's state is wrong")
print(f"Workspace {workspace or '(no policy)'}", *(f"Signed by {s}" for s in sorted(signers)), sep="\n")
