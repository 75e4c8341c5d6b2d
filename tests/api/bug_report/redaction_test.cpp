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

}  // namespace

TEST(Redaction, RemovesMailAddresses) {
  EXPECT_THAT(redacted({"mail first.last+gpu@lab.example.org now", "q@k.transpose(1, 2)",
                        "https://me:otter9@github.com/a"}),
              ElementsAre("mail [removed] now", "q@k.transpose(1, 2)", "https://[removed]@github.com/a"));
}

TEST(Redaction, LeavesWhatDiagnosisNeeds) {
  for (const std::string text : {
           "moving to host: memory freed; ssh connection failed; user: retry later",
           "nvidia-cudnn-cu12          9.1.0.70",
           "torch/distributed/checkpoint/utils.py",
           "in hf_hub_download KeyError: 'labels'",
           "frame #1: c10::cuda::c10_cuda_check_implementation(char const*) + 0x118 (0x7f2a9c1d3e48)",
           "found cuDNN runtime 8.9.2.26, expected 9.1.0.70",
           "VBIOS Version                 : 96.00.89.00.01",
           "tensorrt                   10.0.1.6",
           "/opt/hpcx/nccl_rdma_sharp_plugin/lib/libnccl-net.so /dev/shm/nccl-WU88OE /workspace/train.py",
           "/pytorch/aten/src/ATen/native/cuda/Loss.cu:240 mode & ~umask, user provided, malloc@plt",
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

TEST(Redaction, LinesThatDifferOnlyInNumbersEachShowTheirOwnNames) {
  EXPECT_THAT(redacted({"at 0x7f3a00c0ffee USER=kim17", "at 0x7f1234567890 USER=kim23", "kim23 and kim17",
                        "s4://lab.acme-bucket/a", "s3://lab.acme-bucket/a"}),
              ElementsAre("at 0x7f3a00c0ffee USER=user1", "at 0x7f1234567890 USER=user2", "user2 and user1",
                          testing::_, Not(HasSubstr("acme"))));
}

TEST(Redaction, FindsNamesThatOnlyOneLineShows) {
  for (const char* text : {"[heron07:12345] *** Process received signal ***",
                           "The node 'heron.lab.io_1234_0' has failed",
                           "failed to connect to [heron-login]:29500",
                           "trying to connect to (heron-login, 29500)",
                           "WORLD INFO DICT: {'heron07': [0, 1]}",
                           "srun -N1 -w heron07 hostname",
                           "Linux heron 5.15.0-91",
                           "  master_addr ..... heron-login",
                           "events.out.tfevents.1700000000.heron07.12.0",
                           "cache.heron.io refused",
                           "/pscratch/sd/h/heron/run",
                           "/home1/09123/heron/a.py",
                           "SCRATCH=/scratch/heron",
                           "/data/heron/miniconda3/bin",
                           "uid=1234(heron)",
                           "heron@login2:~$ ls",
                           "[heron@login2 run]$ ls",
                           "heron@mac run % ls",
                           "/gpfs/scratch/heron/a.py",
                           "/mnt/fs/heron",
                           "/data/heron",
                           "/heron_nfs/run/a.py",
                           "/home/org/j/heron/a.py",
                           "/acme/lab7/vision/team/heron/a.pt",
                           "s3://bucket/heron/run",
                           "~heron/a.py",
                           R"(C:\Users\Ann Heron\a.py)",
                           "submitted from host <l1> by user <heron>",
                           "by user <heron",
                           "User/Group: heron/staff",
                           "Job_Owner = heron@login1",
                           "UserId=heron(501)",
                           "user heron has reached the limit",
                           "JOBID NAME USER ST\n47 gpt heron R",
                           "JobID|User|State\n47|heron|FAILED",
                           "-rw-r--r-- 1 heron users 40 a.txt",
                           "Currently logged in as: me (heron)",
                           "https://wandb.ai/heron/gpt",
                           "wandb_entity='heron'",
                           "https://www.comet.com/heron/gpt/1",
                           "Could not find run heron/gpt/9dk2",
                           "Namespace:    user-heron"})
    EXPECT_THAT(lower(redacted({text}).front()), Not(HasSubstr("heron")));
  EXPECT_THAT(redacted({"ip-10-44-3-7 fdab:cdef::abcd", "version 2 of the server at 8.9.2.26:80"}),
              ElementsAre("host0001 2001:db8:0:1::1", "version 2 of the server at 10.201.201.1:80"));
}

TEST(Redaction, ALoginMayEndLikeAFileSystem) {
  EXPECT_THAT(redacted({"/capstor/scratch/nestor/a.py", "/home/j/jeffs/a.py"}),
              ElementsAre("/capstor/scratch/user2/a.py", "/home/j/user1/a.py"));
}

TEST(Redaction, APrivatePathKeepsCommonFoldersAndItsEnd) {
  EXPECT_THAT(
      redacted({"/gpfs/scratch/heron/apollo/checkpoints/step_10/model.pt", "/data/heron/models/Llama-3-8B-x",
                "/home/heron/.venv/lib/python3.11/site-packages/apollo_lib/layers.py",
                "/home/heron/Megatron-LM/megatron/core/pipeline_parallel/schedules.py"}),
      ElementsAre("/gpfs/scratch/user1/name1/checkpoints/step_10/model.pt", "/data/user1/models/Llama-3-8B-x",
                  "/home/user1/.venv/lib/python3.11/site-packages/apollo_lib/layers.py",
                  "/home/user1/Megatron-LM/megatron/core/pipeline_parallel/schedules.py"));
}

TEST(Redaction, TheProgramsWordsStayThoughAFolderHasTheirName) {
  EXPECT_THAT(redacted({"/data/sorrel/.cache/a.py", "No module named 'sorrel'", "/mnt/pixel_ids/a.py",
                        "KeyError: 'pixel_ids'", "/home/max/a.py: torch.max(x) at max"}),
              ElementsAre("/data/name1/.cache/a.py", "No module named 'sorrel'", "/mnt/name2/a.py",
                          "KeyError: 'pixel_ids'", "/home/name3/a.py: torch.max(x) at max"));
}

TEST(Redaction, AnInputsNameKeepsOnlyTheFieldsWords) {
  const Scratch scratch;
  scratch.write("heron_gpt/train-heron-4711.out", "owned up: kestrel\n" + kOutOfMemory);
  EXPECT_THAT(scratch.run("USER=kestrel culprit report heron_gpt/*").out,
              testing::AllOf(HasSubstr("name1_gpt/train-name1-4711.out:5"), Not(HasSubstr("heron")),
                             Not(HasSubstr("kestrel"))));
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
