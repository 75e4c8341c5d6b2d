#include "report/redaction/vocabulary.h"

#include <algorithm>

#include "model/strings.h"
#include "report/redaction/words.h"

namespace culprit {
namespace {

// Each list is one text, with blanks between its words.
template <const std::string_view& List>
bool is_listed(std::string_view word) {
  static const auto all = split(trim(List), ' ');
  static const std::unordered_set<std::string_view> words(all.begin(), all.end());
  return words.contains(word);
}

constexpr std::string_view kStorage =
    " afs archive beegfs ceph cluster cpfs data disk export faculty files fs fsx global gpfs group groups"
    " gscratch hdd home homes lab labs local lus lustre media mnt mount nas net nfs nobackup nvme people"
    " persistent pfs pool private proj project projects pscratch public raid research scratch sd share"
    " shared shm space srv ssd staff storage store students sw team teams temp tmp user users usr var vast"
    " vol volume volumes weka work workspace workspaces ";

constexpr std::string_view kCommon =
    " anaconda api app applications apps artifacts attempt base bin bld blobs build cache checkpoint"
    " checkpoints ckpt ckpts code conda conf config configs containers core corpus csrc cu dataset"
    " datasets debug default dev dist distributed docker dumps engine env envs epoch etc eval examples exp"
    " experiment experiments extensions feedstock final gcc git gnu hub images include infiniband input"
    " inputs install iter jenkins job jobs last latest layers lib libexec libs linux log logs main"
    " mambaforge micromamba miniconda miniforge model models modules myenv nn notebooks ops opt optim"
    " output outputs packages pip pkgs pods pretrained proc py pyenv pytest python pyvenv rank repo repos"
    " result results root run runs runtime sbin script scripts session shard shards site slurm slurmd"
    " snapshots software source spool src step sys tensorboard test tests tokenizer tokenizers tools trace"
    " traces train trainer training ubuntu util utils uv val validation venv version versions weights ";

constexpr std::string_view kProjects =
    " accelerate amazon apex axolotl bert bloom coco colossalai cuda cudnn deepseek deepspeed detectron"
    " diffusers efa fairseq falcon flash gemma gloo gpt horovod hpcx huggingface imagenet jax libtorch"
    " liger lightning llama llava lm megatron mistral mixtral mmcv mmengine mpi nccl nemo neox nvidia ofi"
    " openmpi openrlhf peft phi pytorch qwen ray resnet rocm sgl sglang tensorflow torch torchelastic"
    " torchinductor torchtitan transformer transformers triton trl ucx verl vit vllm wandb whisper"
    " xformers ";

// Words of file names and of model code that no rule happens to use.
constexpr std::string_view kOther =
    " attn decoder diffusion dmesg dump encoder entity err example finetune gdb host hung journal kern"
    " modeling moe name nohup none nvcudmp out paste pretrain pretraining pyspy removed spy stderr stdin"
    " stdout syslog txt umask vision workerlog ";

}  // namespace

Vocabulary::Vocabulary(const std::vector<Rule>& rules) {
  const auto add = [&](std::string_view text) {
    for (auto& word : words_of(text)) words_.insert(std::move(word));
  };
  for (const auto list : {kStorage, kCommon, kProjects, kOther}) add(list);
  for (const Rule& rule : rules) {
    add(rule.explanation);
    for (const Pattern& pattern : rule.match) add(pattern.text);
    for (const Pattern& pattern : rule.stack.frames) add(pattern.text);
    for (const auto* advice : {&rule.fixes, &rule.next_checks}) std::ranges::for_each(*advice, add);
  }
}

bool Vocabulary::covers(std::string_view name) const {
  const auto words = words_of(name);
  // "ab1234" is a login, and "v2" or "a" is none.
  const bool has_long_word = std::ranges::any_of(words, [](const auto& word) { return word.size() > 2; });
  if (!words.empty() && !has_long_word && std::ranges::count_if(name, is_digit) > 2 &&
      is_alpha(name.front()) && !contains(name, "-"))
    return false;
  return std::ranges::all_of(words,
                             [&](const auto& word) { return word.size() <= 2 || words_.contains(word); });
}

bool is_storage_folder(std::string_view folder) {
  const auto words = words_of(folder);
  const auto digits = std::ranges::count_if(folder, is_digit);
  if (words.empty()) return digits < 6;
  return digits < 3 && std::ranges::all_of(words, [&](const std::string& word) {
           return folder.size() == 1 || is_listed<kStorage>(word) ||
                  starts_with_any(word, {"gpfs", "lustre"});
         });
}

bool may_be_file_system(std::string_view folder) {
  return std::ranges::count_if(folder, is_digit) < 3 &&
         std::ranges::all_of(words_of(folder), [](const auto& word) {
           return ends_with_any(word, {"fs", "stor"}) || is_listed<kStorage>(word);
         });
}

bool is_common_folder(std::string_view folder) {
  const auto words = words_of(folder);
  const auto is_common = [](const std::string& word) {
    return is_listed<kCommon>(word) || is_public_project(word);
  };
  return std::ranges::any_of(words, is_common) && std::ranges::all_of(words, [&](const std::string& word) {
           return word.size() == 1 || is_common(word) || is_listed<kStorage>(word);
         });
}

bool is_public_project(std::string_view word) { return is_listed<kProjects>(word); }

}  // namespace culprit
