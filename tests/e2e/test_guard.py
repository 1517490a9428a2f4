"""`guard check` and `guard list`: each tool's grammar, and what an exception permits."""

import json
import shlex
import subprocess

import pytest


def lines(text):
    return [line.strip() for line in text.replace(";", "\n").splitlines() if line.strip()]


BLOCKED = lines("""
    terraform -chdir=x apply; kubectl delete pod logs; aws s3 cp f s3://b; gh api -X DELETE
    cargo publish; pnpm -r install; yarn

    terraform apply; terraform destroy; terraform import a b; terraform taint a; terraform refresh
    terraform state rm a; terraform state mv a b; terraform workspace new plan; terraform test
    terraform init -migrate-state; terraform workspace select --or-create=true a
    terraform apply -- -help; terraform frobnicate; tofu apply; /opt/bin/terraform_1.5.7 apply
    kubectl -n get delete pod x; kubectl -nget delete pod x; kubectl --unknown get delete pod x
    kubectl --force get delete x; kubectl exec -it p -- sh --help; kubectl rollout undo status
    kubectl delete pod x --field-selector --help; kubectl delete pod x --help --help=false
    kubectl delete pod x -n --help; kubectl delete pod x -lh; kubectl auth reconcile -f x
    kubectl config view --raw; kubectl get secret x -o yaml; kubectl get -ojson secrets/x
    kubectl get --raw /api/v1/secrets; kubectl config use-context get; kubectl.1.28 apply -f x
    helm install list x; helm del x; helm repo add a b; helm -n list upgrade a b; helm3 push a b
    gh api -XDELETE x; gh api --method=put x; gh api x -iX PATCH; gh api -X GET -X POST x
    gh api x -f a=b; gh api x --input f; gh api graphql -F query=@q; gh -X=DELETE api x
    gh api x -q --help -X POST; gh api x --unknown -q -XDELETE; gh api x --unknown -- -XDELETE
    gh api x -f a=b -q -XGET; gh api x -H 'X-HTTP-Method-Override: DELETE'
    gh pr create --title --help; gh repo edit -h example.test; gh pr -R list merge; gh pr new
    gh release create v1; gh repo fork; gh secret set A; gh auth token; gh auth status -t
    gh my-alias --help; gh extension exec x --help
    aws s3 cp s3://a/f s3://b; aws s3 cp --acl private - s3://b/f; aws s3 sync . s3://b
    aws s3 cp --exclude s3://a f s3://b; aws s3 rm s3://b/help; aws lambda invoke out
    aws --profile list-x ec2 terminate-instances; aws ec2 terminate-instances --instance-ids help
    aws --reg ec2 get-x delete-y; aws sts get-session-token; aws ecr get-login-password
    aws ssm get-parameter --name a --with-decr; aws configure; aws configure get x
    gcloud compute instances delete list; gcloud run deploy list; gcloud beta run deploy describe
    gcloud compute instances frobnicate list; gcloud compute ssh list; gcloud builds submit
    gcloud --project list app deploy; gcloud config set a get; gcloud auth login; gcloud init
    gcloud auth print-access-token; gcloud container clusters get-credentials x
    az vm delete --name list; az group create; az acr build list; az lock create; az rest
    az account get-access-token; az storage account keys list; az vm frobnicate --name show
    npm install; npm i left-pad; npm ci; npm add x; npm isntall; npm test; npm audit fix
    npm version patch; npm --prefix ls install; npm --global=install ls; npm --unknown ls install
    npm install x --help false; npm install x --help --no-usage; npm --help false install x
    npm --tag --prefix ls install; yarn --production list; aws s3 cp a b
    npx cowsay; npx cowsay --help; npx --package=x; npx -c ls; npm exec x; npm token list
    yarn --frozen-lockfile; yarn --cwd list; yarn add x; yarn global add x; yarn build --help
    yarn -- list; yarn-4.1.0.cjs add x; yarnpkg; corepack yarn@4 add x
    pnpm add x; pnpm i; pnpm --filter list add x; pnpm dlx x --help; pnpm audit --fix
    node --no-warnings /usr/lib/npm/bin/npm-cli.js install
    pip install x; pip3 uninstall x; pip3.11 install x; pip --log list install x
    python -m pip install x; python3.13t -Impip install x; python3 -W error -m pip install x
    python3 .venv/bin/pip install x; python3 -m awscli s3 rb s3://b
    cargo install x; cargo +nightly add x; cargo rm x; cargo run x --help; cargo --config tree add x
    gem install x; gem i x; gem build; brew install list; brew tap a/b; hermit upgrade
    apt install x; apt-get -y purge x; apt -o list remove x; apt-get install x --help no
    dnf install x; yum -y remove x; dnf5 upgrade; dnf history undo 1
""")

READ_ONLY = lines("""
    terraform state show X; aws rds describe-db-instances; kubectl -n a rollout status X
    gcloud compute instances describe X

    terraform; terraform -version; terraform -chdir=x plan -destroy; terraform init -upgrade
    terraform providers; terraform workspace select apply; terraform apply -var -help; tofu plan
    kubectl get pod delete; kubectl --context=a -v 6 logs -f x; kubectl auth can-i delete pods
    kubectl config view; kubectl get secrets; kubectl get secret -o name; kubectl get --raw /healthz
    kubectl delete pod x --force --help; kubectl exec p -h; kubectl delete --help pod
    helm ls; helm repo update; helm show values x; helm -n a status install
    gh api x; gh api -X GET search/issues -f q=a; gh api --method head x; gh api --paginate x -q .a
    gh pr -R a/b view 1; gh pr ls; gh pr checkout 1; gh pr create -h; gh auth status; gh --version
    aws s3 cp s3://b/f .; aws s3 cp --recursive s3://b . --exclude '*'; aws s3 ls; aws s3 presign x
    aws --region r ec2 --output json wait instance-running; aws sts get-caller-identity
    aws logs filter-log-events; aws dynamodb scan; aws ec2 terminate-instances help; aws --version
    gcloud compute instances describe delete; gcloud beta run services list; gcloud config get x
    gcloud auth status; gcloud auth list; gcloud version; gcloud help compute instances delete
    gcloud --project p deploy releases list; gcloud projects get-iam-policy p
    az vm list; az account show; az network vnet subnet show --name delete; az lock list; az version
    npm ls; npm list -g; npm view install; npm outdated; npm audit --omit dev; npm config get prefix
    npm -v; npm --help install; npx --version; yarn --version; yarn why x; pnpm -r list
    pip list; pip show install; python3 -m pip freeze; cargo +nightly tree; cargo metadata
    gem spec x; brew --prefix x; brew info x; hermit list; apt-cache policy x
    dnf history; dnf check
""")

UNGUARDED = lines("""
    ls -l; python3 x.py pip install; python3 -c x -m pip install; python3 -m pytest pip
    node gh.js x; terraform-provider-aws_v5.1.0_x5; pipx list; ghc x; python3
    node -e x npm install
""")


@pytest.fixture(scope="module")
def check(binary):
    def run(line, *options):
        command = [binary, "guard", "check", "--json", *options, *shlex.split(line)]
        result = subprocess.run(command, capture_output=True, text=True)
        assert result.stderr == "", line
        verdict = json.loads(result.stdout)
        assert result.returncode == (verdict["decision"] == "deny")
        return verdict

    return run


@pytest.fixture
def permits(check, tmp_path):
    def run(entry, line):
        (tmp_path / "p.toml").write_text(f'[guard]\nallow = ["{entry}"]\n')
        return check(line, "--policy-file", tmp_path / "p.toml")["kind"] == "excepted"

    return run


@pytest.mark.parametrize(
    ("kind", "cases"), [("mutating", BLOCKED), ("read_only", READ_ONLY), ("unguarded", UNGUARDED)]
)
def test_verdicts(check, kind, cases):
    assert [line for line in cases if check(line)["kind"] != kind] == []


def test_the_suggested_entry_permits_the_command(check, permits):
    entries = {line: check(line).get("allow") for line in BLOCKED}
    assert [line for line, entry in entries.items() if entry and not permits(entry, line)] == []
    assert {check(line)["reason"][:12] for line in entries if not entries[line]} == {"is ambiguous"}
    assert entries["npm i left-pad"] == "npm install left-pad $"
    assert entries["yarn"] == "yarn install $"
    assert entries["gh api -X DELETE"] == "gh api --method=DELETE"
    assert entries["gh pr new"] == "gh pr create"


@pytest.mark.parametrize(
    ("entry", "permitted", "refused"),
    [
        ("gh pr create", "gh -R a/b pr new --fill", "gh pr merge create; gh pr --x create merge"),
        ("gh pr", "gh pr merge 1", "gh issue close 1"),
        ("tofu", "terraform apply", "kubectl apply"),
        ("npm install", "npm i; npm add left-pad", "npm ci"),
        (
            "npm install $",
            "npm i; npm install --omit dev",
            "npm i left-pad; npm i -- x; npm i --fund=x; npm i --silent=x; npm i --unknown",
        ),
        ("npm run test:*|lint", "npm run lint; npm run test:a -- x", "npm run --x lint deploy"),
        ("yarn run", "yarn build; yarn run add", "yarn; yarn add x; yarn ./a add x; yarn dlx x"),
        (
            "yarn install --immutable $",
            "yarn --immutable",
            "yarn; yarn --immutable=false; yarn --immutable --no-immutable",
        ),
        (
            "pip install -r * $",
            "pip3 install -q -r a.txt; python -m pip install -ra --requirement b",
            "pip install x; pip install -r a x; pip install -r a -e x; pip install -r a -ex;"
            "pip install -r a --editable=x; pip install -r a --index-url=x",
        ),
        ("npx tsc", "npx tsc -p .", "npx -p x tsc; npx --package=x tsc; npx -p tsc x"),
        ("npx --no-install *", "npx --no x", "npx x --no; npx --no --yes x"),
        ("gh api -X POST", "gh api x --method=POST -f a=b", "gh api -X POST -X DELETE x"),
        ("gh api -f *", "gh api x -f a=b", "gh api x -f a=b -X DELETE"),
    ],
)
def test_what_an_entry_matches(permits, entry, permitted, refused):
    assert [line for line in lines(permitted) if not permits(entry, line)] == []
    assert [line for line in lines(refused) if permits(entry, line)] == []


def test_output_and_exit_status(workspace):
    blocked = workspace.stashbase("guard", "check", "terraform", "apply")
    assert blocked.stdout == "BLOCKED (mutating — requires auth): terraform apply\n"
    assert blocked.returncode == 1 and 'allow = ["terraform apply"]' in blocked.stderr
    allowed = workspace.stashbase("guard", "check", "terraform", "plan")
    assert (allowed.stdout, allowed.returncode) == ("ALLOWED (read-only): terraform plan\n", 0)
    for quoted in ("terraform apply", "terraform destroy -chdir=a/terraform"):
        assert workspace.stashbase("guard", "check", quoted).returncode == 1
    assert workspace.stashbase("guard", "check").returncode == 2
    hostile = workspace.stashbase("guard", "check", "gh", "\x1b[2J\nx")
    assert "\x1b" not in hostile.stdout + hostile.stderr and hostile.stdout.count("\n") == 1


def test_a_very_long_line_is_judged(check):
    assert check("gh api x " + "--a -f b=c " * 20_000)["decision"] == "deny"
    assert check("az " + "a " * 20_000 + "list")["decision"] == "deny"


def test_every_tool_is_listed_has_help_and_denies_by_default(binary, check):
    listing = subprocess.check_output([binary, "guard", "list", "--json"])
    tools = {tool["name"]: tool for tool in json.loads(listing)}
    assert set(tools) == {
        *("terraform", "gcloud", "aws", "az", "kubectl", "gh", "helm", "npm", "npx", "yarn"),
        *("pnpm", "pip", "brew", "gem", "cargo", "hermit", "apt", "dnf"),
    }
    for name, tool in tools.items():
        for spelling in (name, *tool["other_names"]):
            assert check(f"{spelling} --help")["kind"] == "read_only"
            assert check(f"{spelling} never heard")["kind"] == "mutating"
        for pattern in tool["mutating"]:
            words = [word.split("|")[0].replace("*", "x") for word in pattern.split()]
            assert check(shlex.join([name, *words]))["kind"] == "mutating"
            assert check(shlex.join([name, *words, "--help"]))["kind"] == "read_only", pattern
    assert b"Read-only:" in subprocess.check_output([binary, "guard", "list"])
