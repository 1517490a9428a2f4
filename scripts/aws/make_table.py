"""Writes policy/api/aws_table.inc, whose format policy/api/aws_table.h describes.

Usage: python3 scripts/aws/make_table.py FOLDER_OF_THE_BOTOCORE_PACKAGE
"""

import gzip
import json
import re
import sys
import tomllib
from collections import defaultdict
from collections.abc import Iterator
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Any

Json = dict[str, Any]

HERE = Path(__file__).resolve().parent
LABELS = tomllib.loads((HERE / "labels.toml").read_text())

EFFECTS = {"write": "w", "doubtful": "w", "credential": "c", "read": "r"}
READ_VERB = re.compile(
    "(Batch|Admin)?(Describe|Filter|Get|Head|List|Lookup|Query|Scan|Search|Select)(?![a-z])"
)
SECRET_MEMBER = re.compile(
    "(password(data)?|passphrase|secret(accesskey|key|string|binary|value|token)?|privatekey"
    "|(access|auth|authorization|bearer|billing|callback|gateway|grafana|hec|id|identity|join|jwt"
    "|refresh|registration|security|session|task)token"
    "|signed(s3)?ur[il]|signedconnectionstring|(download|embed|signin|upload)(ur[il]|link)"
    "|^apikey|streamkey|presharedkey|activationcode|authkey)$",
    re.IGNORECASE,
)
# They are served from hosts that run customers' code, or from none under AWS's domains.
LEFT_OUT = {"apigatewaymanagementapi"}
CLI_NAMES = {"s3": "s3api", "config": "configservice", "codedeploy": "deploy"}
# Besides those in the paths of S3's operations, these parameters choose among them.
S3_SELECTORS = {"annotationName", "id", "uploadId"}


def read_newest(service: Path, stem: str) -> str:
    path = max(service.glob(f"*/{stem}.json*"))
    data = path.read_bytes()
    return (gzip.decompress(data) if path.suffix == ".gz" else data).decode()


def listed(name: str, patterns: str) -> bool:
    return any(fnmatchcase(name, pattern) for pattern in patterns.split())


class Service:
    def __init__(self, folder: Path) -> None:
        self.name = folder.name
        model = json.loads(read_newest(folder, "service-2"))
        self.rules = read_newest(folder, "endpoint-rule-set-1")
        self.metadata: Json = model["metadata"]
        self.operations: Json = model["operations"]
        self.shapes: Json = model["shapes"]
        self.rest: bool = self.metadata["protocol"].startswith("rest")
        self.signing_name: str = self.metadata.get("signingName", self.metadata["endpointPrefix"])
        self.prefix: str = LABELS["prefix"].get(self.name, self.signing_name.lower())

    def label(self, table: str) -> str:
        return str(LABELS[table].get(self.name, ""))

    def signing_names(self) -> set[str]:
        in_rules = re.findall(r'"signingName": ?"([\w-]+)"', self.rules)
        names = (self.signing_name, *in_rules, *self.label("signing").split())
        return {name.lower() for name in names}

    def hosts(self) -> set[str]:
        """Without region, domain and "fips". "*" stands for an account's number."""
        if self.name == "s3":
            return {"s3"}
        names = {self.metadata["endpointPrefix"], *self.label("hosts").split()}
        for host in re.findall(r'"url": ?"https://([^"/]*)', self.rules):
            host = re.sub(r"(?i)\{(\w+#)?accountId\}", "*", host)
            if found := re.match(r"([a-z0-9.*-]+?)\.(\{\w*#?[rR]egion\}|\{Part|global\.)", host):
                name = re.sub(r"-fips|^fips\.|\.dualstack|\.\w\w(-[a-z]+)+-\d", "", found[1])
                names.add(name)
        prefixes = {o.get("endpoint", {}).get("hostPrefix", "") for o in self.operations.values()}
        prefixes = {prefix.replace("{AccountId}", "*") for prefix in prefixes} | {""}
        hosts = {prefix + name for prefix in prefixes for name in names}
        return {host for host in hosts if re.fullmatch(r"(\*\.)?[a-z0-9.-]+", host)}

    def texts_in(self, shape_name: str, member: str, seen: set[str]) -> Iterator[str]:
        """The names of the members below a shape that hold free text or bytes."""
        shape = self.shapes[shape_name]
        if shape["type"] in ("string", "blob"):
            if "enum" not in shape:
                yield member
        elif shape_name not in seen:
            seen.add(shape_name)
            for name, child in shape.get("members", {}).items():
                yield from self.texts_in(child["shape"], name, seen)
            for part in ("member", "value"):
                if part in shape:
                    yield from self.texts_in(shape[part]["shape"], member, seen)

    def effect(self, name: str) -> str:
        for table, effect in EFFECTS.items():
            if listed(name, self.label(table)):
                return effect
        operation = self.operations[name]
        if not READ_VERB.match(name) or operation["http"]["method"] not in ("GET", "HEAD", "POST"):
            return "w"
        output = operation.get("output")
        for member in self.texts_in(output["shape"], "", set()) if output else ():
            if SECRET_MEMBER.search(member) and not listed(member, self.label("harmless_members")):
                return "c"
        return "r"

    def input_of(self, name: str) -> Json:
        reference = self.operations[name].get("input")
        return dict(self.shapes[reference["shape"]]) if reference else {}

    def query_of(self, name: str, required: bool) -> set[str]:
        shape = self.input_of(name)
        return {
            member["locationName"]
            for key, member in shape.get("members", {}).items()
            if member.get("location") == "querystring"
            and (not required or key in shape.get("required", ()))
        }

    def route(self, name: str) -> str:
        http = self.operations[name]["http"]
        path, _, query = http["requestUri"].partition("?")
        path = path.replace("{" + self.label("resource") + "}", "%")
        path = re.sub(r"\{[^}]*\}", "*", re.sub(r"\{[^}]*\+\}", "+", path)).rstrip("/")
        terms = {term for term in query.split("&") if term}
        if self.name == "s3":
            terms = {term.partition("=")[0] for term in terms}
            terms |= self.query_of(name, required=True) & S3_SELECTORS
        return f"{http['method']}{path}?{'&'.join(sorted(terms))}"

    def row(self, name: str) -> str:
        names = LABELS["names"].get(self.name, {}).items()
        alias = next((alias for alias, patterns in names if listed(name, patterns)), "")
        switches = LABELS["revealing"].get(self.name, {}).items()
        switch = next((switch for pattern, switch in switches if listed(name, pattern)), "")
        resource = self.label("resource")
        if self.rest or resource not in self.input_of(name).get("required", ()):
            resource = ""
        route = f"{self.route(name)} " if self.rest else ""
        return f"{route}{name} {self.effect(name)} {resource} {switch} {alias}".rstrip()

    def s3_parameters(self) -> set[str]:
        """Those that do not choose the operation."""
        names = {p for name in self.operations for p in self.query_of(name, required=False)}
        return names - S3_SELECTORS


def table(services: list[Service]) -> tuple[str, str]:
    index: dict[str, list[str]] = defaultdict(list)
    operations = ""
    for service in services:
        rows = "".join(f"{row}\n" for row in sorted(map(service.row, service.operations)))
        name = CLI_NAMES.get(service.name, service.name)
        target = service.metadata.get("targetPrefix", "-").rpartition(".")[2]
        index[f"={name}"] = [
            service.prefix,
            ",".join(sorted(service.signing_names())),
            "/" if service.rest else target,
            str(len(operations)),
            str(len(rows)),
        ]
        operations += rows
        keys = [f"@{host}" for host in service.hosts()]
        for key in (*keys, f":{service.prefix}", f"~{service.signing_name.lower()}"):
            index[key].append(name)
        if service.name == "s3":
            index.update({f"?{parameter}": ["s3"] for parameter in service.s3_parameters()})
    lines = sorted(f"{key} {' '.join(values)}\n" for key, values in index.items())
    return "".join(lines), operations


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    package = Path(sys.argv[1])
    version = re.findall(r"__version__ = '(.*)'", (package / "__init__.py").read_text())[0]
    folders = sorted(path for path in (package / "data").iterdir() if path.is_dir())
    services = [Service(folder) for folder in folders if folder.name not in LEFT_OUT]
    by_name = {service.name: service for service in services}
    for kind in EFFECTS:
        for name, patterns in LABELS[kind].items():
            for pattern in patterns.split():
                if not any(listed(known, pattern) for known in by_name[name].operations):
                    sys.exit(f"labels.toml: [{kind}] {name} has no operation {pattern}")
    index, operations = table(services)
    (HERE.parents[1] / "policy/api/aws_table.inc").write_text(
        f"// Made by scripts/aws/make_table.py from the service models of botocore {version}\n"
        "// (Copyright Amazon.com, Inc. or its affiliates, Apache License 2.0). Do not edit.\n"
        f'constexpr char kIndexText[] = R"(\n{index})";\n'
        f'constexpr char kOperationsText[] = R"(\n{operations})";\n'
    )


if __name__ == "__main__":
    main()
