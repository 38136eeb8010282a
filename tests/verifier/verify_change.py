"""Checks the receipt of a migration or a wave, as verify_receipt.py does an incident's."""

import re
import sys
from contextlib import redirect_stdout
from datetime import datetime, timedelta
from fnmatch import translate
from io import StringIO

# It checks the chain, the signatures and the approvals.
with redirect_stdout(StringIO()) as verdict:
    from verify_receipt import proposals, receipt


def need(holds, otherwise):
    return holds or sys.exit(f"Refused: {where}: {otherwise}")


def may_waive(statement, name):
    names = objects[name]["asset_names"] if wave else plan["asset_names"]
    patterns = [(p.replace("[", "[[]"), d) for d in policy["domains"].values() for p in d["assets"]]
    domains = [d for p, d in patterns if any(re.match(translate(p), n, re.I) for n in names)]
    has_key = policy["people"].get(statement["person"], {}).get("key") == statement["key"]
    return has_key and any(statement["person"] in domain["approvers"] for domain in domains)


def is_met(check, at):
    result, waiver = results.get(check, {"outcome": "", "finding": ""}), waivers.get(check)
    if result["outcome"] == "passed":
        age = datetime.fromisoformat(at) - datetime.fromisoformat(result["at"])
        if not wave or age < timedelta(seconds=wave["fresh_for"]):
            return True
    return waiver and waiver["claim"]["finding"] == result["finding"] and may_waive(waiver, check[0])


def need_open_gate(at):
    kinds = ("columns", "counts", "sums", "checksums") if wave else ("schema", "rows", "readers")
    need(all(is_met((name, kind), at) for name in objects for kind in kinds), "the gate was closed")


subject, state, results, waivers, done = receipt["change"], "open", {}, {}, set()
for entry in receipt["ledger"]:
    where, kind, body = f"entry {entry['sequence']}", entry["kind"], entry["body"]
    claim = body.get("statement", {}).get("claim")
    if kind == "policy_signed":
        policy = claim["policy"]
    if entry["incident"] != subject:
        continue
    need((kind == "change_planned") == (entry["previous_in_incident"] == ""), "it is planned once, and first")
    if kind == "change_planned":
        plan, wave = body["plan"], body["plan"]["wave"]
        table = {} if wave else plan["migration"]["table"]
        dotted = ".".join(table[part] for part in ("database", "schema", "table") if table.get(part))
        objects = {one["name"]: one for one in wave["objects"]} if wave else {dotted: {}}
    if kind == "change_checked":
        need(all(result["at"] <= entry["at"] for result in body["results"]), "a result is from the future")
        results |= {(result["object"], result["check"]): result for result in body["results"]}
    if kind == "waived":
        need(claim["change"] == subject and may_waive(body["statement"], claim["object"]), "may not waive")
        waivers[claim["object"], claim["check"]] = body["statement"]
    if kind == "decided":
        content, past = proposals[claim["proposal"]]
        need({*plan["asset_names"]} <= {*content["asset_names"]}, "its proposal leaves out an asset")
        done |= {content["kind"]} if claim["verdict"] == "done" else set()
    if kind == "decided" and wave and claim["verdict"] == "approve":
        need_open_gate(entry["at"])
        state = "completed" if "approved" in past else state
    if kind == "change_closed":
        state = body["state"]
    if kind == "change_closed" and state == "completed":
        need("migration" in done, "no one has signed that it was carried out")
        need_open_gate(entry["at"])
where = "the receipt"
need(receipt["summary"]["state"] == state, "the summary's state is wrong")
print(verdict.getvalue(), end="")
