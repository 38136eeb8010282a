"""GitHub's REST API for acme/shop, over a real Git repository: PORT TOKEN GIT_DIR [OPENAPI]."""

import base64
import os
import re
import subprocess
import sys
import tempfile
from urllib.parse import unquote, urlencode

from openapi import Described
from standin import Reply, serve

NOT_FOUND = Reply(404, {"message": "Not Found"})


def invalid(message):
    return Reply(422, {"message": "Validation Failed", "errors": [{"code": "custom", "message": message}]})


class GitHub(Described):
    def __init__(self, token, folder, document=""):
        super().__init__(document)
        self.token = token
        self.folder = folder
        self.pulls = []
        self.files = {}
        self.may_push = True
        self.ci = {}
        self.sees_checks = True
        self.comments = []
        self.user = {"login": "octocat", "type": "User"}

    def git(self, *arguments, feed=b"", index=None):
        people = {
            f"GIT_{who}_{what}": "t@example.org"
            for who in ("AUTHOR", "COMMITTER")
            for what in ("NAME", "EMAIL")
        }
        environment = {"PATH": os.environ["PATH"], "GIT_DIR": self.folder, **people}
        environment |= {"GIT_INDEX_FILE": index} if index else {}
        done = subprocess.run(["git", *arguments], input=feed, capture_output=True, env=environment)
        if done.returncode != 0:
            raise NOT_FOUND
        return done.stdout

    def line(self, *arguments, **options):
        return self.git(*arguments, **options).decode().strip()

    def has_branch(self, name):
        return f"refs/heads/{name}" in self.line("for-each-ref", "--format=%(refname)").split()

    def add_pull(self, title, head, base, body=None, **more):
        number = len(self.pulls) + 1
        pull = {"number": number, "title": title, "body": body, "head": {"ref": head}, "base": {"ref": base}}
        pull |= {"html_url": f"https://github.example/acme/shop/pull/{number}", "user": {"login": "octocat"}}
        self.pulls.append(
            pull | {"state": "open", "merged_at": None, "updated_at": "2100-01-01T00:00:00Z"} | more
        )
        return self.pulls[-1]

    def control_closed(self, at, files, title="A change", base="main", commit=None, merged=True, count=1):
        for _ in range(count):
            pull = self.add_pull(
                title, "topic", base, state="closed", updated_at=at, merged_at=at if merged else None
            )
            pull["merge_commit_sha"] = commit or f"{pull['number']:040x}"
            self.files[pull["number"]] = [{"filename": name} for name in files]

    def control_open(self, head, title):
        return self.add_pull(title, head, "main")["number"]

    def control_comment(self, login, body):
        return self.add_comment({"login": login, "type": "User"}, body)

    def control_comments(self):
        return self.comments

    def control_as_workflow(self):
        self.user = {"login": "github-actions[bot]", "type": "Bot"}

    def control_close_all(self):
        for pull in self.pulls:
            pull["state"] = "closed"

    def control_pulls(self):
        return self.pulls

    def control_may_push(self, allowed):
        self.may_push = allowed

    def control_ci(self, commit, sees_checks=True, **lists):
        self.ci[commit] = lists
        self.sees_checks = sees_checks

    def respond(self, request):
        if "user-agent" not in request.headers:
            return Reply(403, "Request forbidden by administrative rules.")
        if request.headers.get("authorization") != f"Bearer {self.token}":
            return Reply(401, {"message": "Bad credentials"})
        if request.headers.get("x-github-api-version") != "2022-11-28":
            return Reply(400, {"message": "This stand-in has no other version"})
        if request.method != "GET" and not self.may_push:
            return Reply(403, {"message": "Resource not accessible by personal access token"})
        if request.path == "/user":
            is_app = self.user["type"] == "Bot"
            return (
                Reply(403, {"message": "Resource not accessible by integration"})
                if is_app
                else Reply(200, self.user)
            )
        routes = {
            "GET ": self.repository,
            "GET /pulls": self.list_pulls,
            r"GET /pulls/(\d+)": lambda _, number: Reply(200, self.pull(number)),
            r"GET /pulls/(\d+)/files": lambda request, number: self.page(request, self.files_of(number)),
            r"GET /compare/(\w+)\.\.\.(\w+)": lambda _, base, head: Reply(
                200, {"merge_base_commit": {"sha": self.line("merge-base", base, head)}}
            ),
            "GET /contents/(.+)": self.content,
            r"GET /issues/\d+/comments": lambda request: self.page(request, self.comments),
            r"POST /issues/\d+/comments": lambda request: Reply(
                201, self.add_comment(self.user, request.json()["body"])
            ),
            r"PATCH /issues/comments/(\d+)": self.change_comment,
            r"DELETE /issues/comments/(\d+)": self.change_comment,
            "GET /git/ref/heads/(.+)": self.reference,
            r"GET /git/commits/(\w+)": self.commit,
            r"GET /git/trees/(\w+)": self.tree,
            r"GET /git/blobs/(\w+)": self.blob,
            "GET /actions/runs": lambda request: self.results(
                request, request.query["head_sha"], "workflow_runs"
            ),
            r"GET /commits/(\w+)/status": lambda request, sha: self.results(request, sha, "statuses"),
            r"GET /commits/(\w+)/check-runs": lambda request, sha: self.results(request, sha, "check_runs"),
            "POST /git/trees": self.make_tree,
            "POST /git/commits": self.make_commit,
            "POST /git/refs": self.make_reference,
            "POST /pulls": self.make_pull,
        }
        for route, answer in routes.items():
            if found := re.fullmatch(
                route.replace(" ", " /repos/acme/shop"), f"{request.method} {request.path}"
            ):
                return answer(request, *map(unquote, found.groups()))
        return NOT_FOUND

    def repository(self, _):
        permissions = {"admin": False, "pull": True, "push": self.may_push}
        return Reply(200, {"full_name": "acme/shop", "default_branch": "main", "permissions": permissions})

    def page(self, request, items):
        size = min(int(request.query.get("per_page", 30)), 100)
        page = int(request.query.get("page", 1))
        following = (
            f"http://{request.headers['host']}{request.path}?{urlencode(request.query | {'page': page + 1})}"
        )
        link = {"Link": f'<{following}>; rel="next"'} if len(items) > page * size else {}
        return Reply(200, items[(page - 1) * size : page * size], link)

    def results(self, request, commit, name):
        if name == "check_runs" and not self.sees_checks:
            return Reply(403, {"message": "Resource not accessible by personal access token"})
        items = self.ci.get(commit, {}).get(name, [])
        reply = self.page(request, items)
        reply.body = {"total_count": len(items), name: reply.body}
        return reply

    def list_pulls(self, request):
        pulls = [pull for pull in self.pulls if request.query.get("state", "open") in ("all", pull["state"])]
        if ":" in (head := request.query.get("head", "")):
            pulls = [pull for pull in pulls if head == "acme:" + pull["head"]["ref"]]
        order = "updated_at" if request.query.get("sort") == "updated" else "number"
        descends = request.query.get("direction", "desc" if order == "number" else "asc") == "desc"
        return self.page(request, sorted(pulls, key=lambda pull: pull[order], reverse=descends))

    def pull(self, number):
        if not 0 < int(number) <= len(self.pulls):
            raise NOT_FOUND
        pull = self.pulls[int(number) - 1]
        return pull | {
            end: pull[end] | {"sha": self.line("rev-parse", pull[end]["ref"])} for end in ("base", "head")
        }

    def files_of(self, number):
        if int(number) in self.files:
            return self.files[int(number)]
        span = "{base[sha]}...{head[sha]}".format(**self.pull(number))
        statuses = {"A": "added", "D": "removed", "M": "modified", "R": "renamed"}
        changes = [line.split("\t") for line in self.line("diff", "--name-status", "-M", span).splitlines()]
        return [
            {"filename": paths[-1], "status": statuses[letter[0]]}
            | ({"previous_filename": paths[0]} if paths[1:] else {})
            for letter, *paths in changes
        ]

    def content(self, request, path):
        return self.blob(request, self.line("rev-parse", f"{request.query['ref']}:{path}"))

    def add_comment(self, user, body):
        if len(body) > 65536:
            raise invalid("body is too long (maximum is 65536 characters)")
        number = 1 + max((comment["id"] for comment in self.comments), default=0)
        url = f"https://github.example/acme/shop/pull/1#issuecomment-{number}"
        self.comments.append({"id": number, "user": user, "body": body, "html_url": url})
        return self.comments[-1]

    def change_comment(self, request, number):
        [comment] = [one for one in self.comments if one["id"] == int(number)]
        if request.method == "DELETE":
            self.comments.remove(comment)
            return Reply(204, "")
        comment["body"] = request.json()["body"]
        return Reply(200, comment)

    def reference(self, _, branch):
        sha = self.line("rev-parse", "--verify", f"refs/heads/{branch}")
        return Reply(200, {"ref": f"refs/heads/{branch}", "object": {"sha": sha, "type": "commit"}})

    def commit(self, _, sha):
        tree, *parents = self.line("log", "-1", "--format=%T %P", sha).split()
        return Reply(200, {"sha": sha, "tree": {"sha": tree}, "parents": [{"sha": one} for one in parents]})

    def tree(self, _, sha):
        entries = re.findall(r"(\d+) (\w+) (\w+)\t([^\0]+)", self.git("ls-tree", "-z", sha).decode())
        listed = [dict(zip(("mode", "type", "sha", "path"), entry, strict=True)) for entry in entries]
        return Reply(200, {"sha": sha, "tree": listed, "truncated": False})

    def blob(self, _, sha):
        content = base64.encodebytes(self.git("cat-file", "blob", sha)).decode()
        return Reply(200, {"sha": sha, "content": content, "encoding": "base64"})

    def make_tree(self, request):
        with tempfile.TemporaryDirectory() as folder:
            index = folder + "/index"
            self.git("read-tree", request.json().get("base_tree", "--empty"), index=index)
            for entry in request.json()["tree"]:
                blob = self.line("hash-object", "-w", "--stdin", feed=entry["content"].encode())
                self.git(
                    "update-index", "--add", "--cacheinfo", entry["mode"], blob, entry["path"], index=index
                )
            return Reply(201, {"sha": self.line("write-tree", index=index)})

    def make_commit(self, request):
        commit = request.json()
        parents = [word for parent in commit.get("parents", []) for word in ("-p", parent)]
        return Reply(
            201, {"sha": self.line("commit-tree", commit["tree"], *parents, feed=commit["message"].encode())}
        )

    def make_reference(self, request):
        name = request.json()["ref"]
        if self.has_branch(name.removeprefix("refs/heads/")):
            return Reply(422, {"message": "Reference already exists"})
        self.git("update-ref", name, request.json()["sha"])
        return Reply(201, {"ref": name})

    def make_pull(self, request):
        asked = request.json()
        if not self.has_branch(asked["head"]) or not self.has_branch(asked["base"]):
            return invalid("No such branch")
        if any(pull["state"] == "open" and pull["head"]["ref"] == asked["head"] for pull in self.pulls):
            return invalid(f"A pull request already exists for acme:{asked['head']}.")
        return Reply(201, self.add_pull(**asked))


serve(GitHub(*sys.argv[2:]))
