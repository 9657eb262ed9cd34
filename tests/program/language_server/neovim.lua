-- Drives Neovim's own client, from 0.7 on, and writes what the editor showed to seen.json.

local function wait_for(what, condition)
  assert(vim.wait(120000, condition, 10), "gave up waiting for " .. what)
end

local function run()
  local seen = {}
  local config = { name = "dark-streets", cmd = { vim.env.DARK_STREETS, "lsp" }, root_dir = vim.fn.getcwd() }
  local client = (vim.lsp.start or vim.lsp.start_client)(config)
  vim.lsp.buf_attach_client(0, client)

  wait_for("the error", function() return #vim.diagnostic.get(0) > 0 end)
  local shown = vim.diagnostic.get(0)[1]
  seen.error = shown.message
  seen.marked = vim.fn.getline(shown.lnum + 1):sub(shown.col + 1, shown.end_col)

  vim.api.nvim_win_set_cursor(0, { shown.lnum + 1, shown.end_col - 1 })
  local encoding = vim.lsp.get_client_by_id(client).offset_encoding
  local position = vim.lsp.util.make_position_params(0, encoding)
  local _, answer = next(vim.lsp.buf_request_sync(0, "textDocument/completion", position, 120000))
  local matches = vim.tbl_filter(function(item) return vim.startswith(item.label, "harleq") end, answer.result)
  vim.lsp.util.apply_text_edits({ matches[1].textEdit }, vim.api.nvim_get_current_buf(), encoding)
  seen.completed = vim.fn.getline(shown.lnum + 1)
  wait_for("the error to clear", function() return #vim.diagnostic.get(0) == 0 end)

  vim.api.nvim_win_set_cursor(0, { shown.lnum + 1, shown.col + 2 })
  vim.lsp.buf.definition()
  wait_for("the jump", function() return vim.fn.expand("%:t") ~= "town.ron" end)
  seen.jumped_to = { vim.fn.expand("%:t"), unpack(vim.api.nvim_win_get_cursor(0)) }

  vim.fn.writefile({ vim.fn.json_encode(seen) }, "seen.json")
end

local succeeded, failure = pcall(run)
if not succeeded then
  io.stderr:write(tostring(failure), "\n")
end
vim.cmd(succeeded and "qall!" or "cquit!")
