#include "report/output_file.h"

#include <sys/stat.h>

#include "tests/support/support.h"

namespace culprit {

TEST(OutputFile, ModesFollowTheUmaskAndNothingElseIsLeft) {
  const Scratch scratch;
  const mode_t before = umask(027);
  save_file(scratch.path("shared"), "a");
  save_file(scratch.path("private"), "b", true);
  save_folder(scratch.path("new/inner"), {{"file", "c"}});
  umask(0177);
  save_file(scratch.path("strict"), "d");
  umask(before);
  EXPECT_THAT(error_of([&] {
                save_folder(scratch.path("failed"), {{"a", ""}, {"a/b", ""}});
              }),
              HasSubstr("failed: cannot be written"));
  EXPECT_EQ(scratch.run("find . -mindepth 1 -printf '%P %m\\n' | LC_ALL=C sort").out,
            "new 750\nnew/inner 750\nnew/inner/file 640\nprivate 600\nshared 640\nstrict 600\n");
}

}  // namespace culprit
