#include "report/redaction/redactor.h"
#include "tests/support/support.h"

namespace culprit {
namespace {

std::vector<std::string> redacted(std::vector<std::string> texts, const std::vector<std::string>& hosts = {},
                                  const std::vector<std::string>& patterns = {}) {
  Facts facts;
  std::vector<std::string*> pointers;
  pointers.reserve(texts.size());
  for (auto& text : texts) pointers.push_back(&text);
  Redactor(engine().catalog().rules(), patterns).redact(facts, {.lines = pointers, .hosts = hosts});
  return texts;
}

// Put together here, so that no scanner takes this file for a leak.
const std::string kBody = "Zq8kVt3LmN5pXw7RbC2dYf4H";

}  // namespace

TEST(Redaction, RemovesSecretsAndKeepsTheirSurroundings) {
  const std::pair<std::string, std::string> cases[] = {
      {"login with hf_" + kBody + " failed", "login with [removed] failed"},
      {"remote: ghp_" + kBody, "remote: [removed]"},
      {"id AKIA" + std::string("Q3EXAMPLEKEY7Z2M") + " denied", "id [removed] denied"},
      {"export WANDB_API_KEY=0a1b2c3d", "export WANDB_API_KEY=[removed]"},
      {"Namespace(db_password='open sesame', lr=0.1)", "Namespace(db_password='[removed]', lr=0.1)"},
      {R"({"client_secret": "abc,def"})", R"({"client_secret": "[removed]"})"},
      {"train.py --hub-token swordfish --epochs 3", "train.py --hub-token [removed] --epochs 3"},
      {"  hf_token ........ tr0ub4dor", "  hf_token ........ [removed]"},
      {"Command '['wandb', '--api-key', 'tr0ub4dor']'", "Command '['wandb', '--api-key', '[removed]']'"},
      {R"({"name": "DB_PASSWORD", "value": "tr0ub4dor"})",
       R"({"name": "DB_PASSWORD", "value": "[removed]"})"},
      {"password: str = 'a b' token=b'tr0ub4dor'", "password: str = '[removed]' token=b'[removed]'"},
      {"OPENAI_API_KEY_2=tr0ub&4dor wandb_key=abc", "OPENAI_API_KEY_2=[removed] wandb_key=[removed]"},
      {"+ curl --user me:tr0ub4dor -s", "+ curl --user [removed] -s"},
      {"Authorization: Bearer abc.def.ghi", "Authorization: Bearer [removed]"},
      {"git clone https://me:p%40ss@github.com/a/b", "git clone https://[removed]@github.com/a/b"},
      {"GET /a?X-Amz-Signature=00ff11&part=2", "GET /a?X-Amz-Signature=[removed]&part=2"},
      {"mail first.last+gpu@lab.example.org now", "mail [removed] now"},
      {"[rank0]: " + kBody + "/9aB+" + kBody, "[rank0]: [removed]"},
  };
  for (const auto& [text, want] : cases) EXPECT_EQ(redacted({text}).front(), want);
}

TEST(Redaction, LeavesWhatDiagnosisNeeds) {
  for (const std::string text : {
           "max_tokens=2048 tokenizer=gpt2 pad_token='<pad>' eos_token_id=2 hub_token=None",
           "loss_per_token=2.345678 token=args.hf_token",
           "moving to host: memory freed; ssh connection failed; user: retry later",
           "nvidia-cudnn-cu12          9.1.0.70",
           "torch/distributed/checkpoint/utils.py",
           "in hf_hub_download KeyError: 'labels'",
           "frame #1: c10::cuda::c10_cuda_check_implementation(char const*) + 0x118 (0x7f2a9c1d3e48)",
           "_ZN4c10d16ProcessGroupNCCL8WorkNCCL15handleExceptionENS_17ErrorHandlingModeE",
           "/opt/conda/lib/python3.11/site-packages/torch/distributed/elastic/multiprocessing/api.py",
           "cuDNN version 8.9.2.26, nvidia-cublas-cu12==12.1.3.1, GPU 0000:1b:00.0 at 10:42:07",
           "see https://pytorch.org/docs/stable/elastic/errors.html",
           "Using lo:127.0.0.1<0> docker0:172.17.0.1<0> [::]:29500 on localhost",
       })
    EXPECT_EQ(redacted({text}).front(), text);
}

TEST(Redaction, ASecretOrNameSeenOnceIsGoneEverywhere) {
  EXPECT_THAT(redacted({"bad value 'tr0ub4dor'", "/scratch/mholt/run and owner mholt", "PASSWORD=tr0ub4dor",
                        "/home/mholt/a.py"}),
              ElementsAre("bad value '[removed]'", "/scratch/user1/run and owner user1", "PASSWORD=[removed]",
                          "/home/user1/a.py"));
}

TEST(Redaction, FindsNamesThatOnlyOneLineShows) {
  for (const char* text :
       {"[heron07:12345] *** Process received signal ***", "The node 'heron.lab.io_1234_0' has failed",
        "failed to connect to [heron-login]:29500", "trying to connect to (heron-login, 29500)",
        "WORLD INFO DICT: {'heron07': [0, 1]}", "srun -N1 -w heron07 hostname", "Linux heron 5.15.0-91",
        "  master_addr ..... heron-login", "events.out.tfevents.1700000000.heron07.12.0",
        "cache.heron.io refused", "/pscratch/sd/h/heron/run", "/home1/09123/heron/a.py",
        "SCRATCH=/scratch/heron", "/data/heron/miniconda3/bin", "uid=1234(heron)", "heron@login2:~$ ls"})
    EXPECT_THAT(redacted({text}).front(), Not(HasSubstr("heron")));
  EXPECT_THAT(redacted({"- name: DB_PASSWORD", "  value: tr0ub4dor", "ip-10-44-3-7 fdab:cdef::abcd",
                        "/home/max/a.py: torch.max(x)"}),
              ElementsAre("- name: DB_PASSWORD", "  value: [removed]", "host0001 2001:db8:0:1::1",
                          "/home/user1/a.py: torch.max(x)"));
}

TEST(Redaction, AHostHasOneStandInInEveryForm) {
  EXPECT_THAT(redacted({"dgx07:12:12 [0]", "to DGX07.pod2.acme.internal:29500", "dmesg-dgx07.log",
                        "nodes dgx[07-08]", "errordgx07:1", "and dgx11, not dgx0"},
                       {"dgx07.pod2.acme.internal", "dgx08"}),
              ElementsAre("host0001:12:12 [0]", "to host0001.example:29500", "dmesg-host0001.log",
                          "nodes host0001,host0002", "errorhost0001:1", "and host0004, not dgx0"));
}

TEST(Redaction, AddressesKeepTheirSubnetsAndScope) {
  EXPECT_EQ(redacted({"192.0.2.7 192.0.2.9<1> 192.0.3.7:80 198.51.100.7 169.254.8.1 192.0.2.7"}).front(),
            "10.201.201.1 10.201.201.2<1> 10.201.202.1:80 10.202.201.1 169.254.201.1 10.201.201.1");
  EXPECT_EQ(
      redacted(
          {"veth1:fe80::a8:5ff:fe01:2%veth1<0> [2600:1f18:0:7::5]:22 2600:1f18:0:7::6 0c:42:a1:00:11:22"})
          .front(),
      "veth1:fe80::1%veth1<0> [2001:db8:0:1::1]:22 2001:db8:0:1::2 02:00:00:00:00:01");
}

TEST(Redaction, TakesTheUsersOwnPatterns) {
  EXPECT_EQ(redacted({"run apollo-70b-v3 failed"}, {}, {R"(apollo-\w+)"}).front(), "run [removed]-v3 failed");
  EXPECT_THAT(error_of([] { redacted({""}, {}, {"("}); }), HasSubstr("--redact ("));
}

}  // namespace culprit
