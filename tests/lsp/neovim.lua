-- Sets Neovim up exactly as docs/editors.md says, waits for the warning in the
-- open file, applies its quick fix and saves.

vim.env.PATH = vim.fn.fnamemodify(vim.env.PADLINT, ':h') .. ':' .. vim.env.PATH
local setups = {}
for code in io.open('docs/editors.md'):read('*a'):gmatch('```lua\n(.-)```') do
  table.insert(setups, code)
end
assert(loadstring(setups[vim.fn.has('nvim-0.11') == 1 and 1 or 2]))()

local function await(what, holds)
  assert(vim.wait(60000, holds, 10), 'timed out waiting for ' .. what)
end

local function fix_and_save()
  await('a finding', function() return #vim.diagnostic.get(0) > 0 end)
  local finding = vim.diagnostic.get(0)[1]
  assert(finding.code == 'pad-value-in-region', vim.inspect(finding))
  vim.api.nvim_win_set_cursor(0, { finding.lnum + 1, finding.col })
  vim.ui.select = function(actions, _, choose) choose(actions[1]) end
  vim.lsp.buf.code_action()
  await('the finding to go', function() return #vim.diagnostic.get(0) == 0 end)
  vim.cmd('write')
end

vim.api.nvim_create_autocmd('VimEnter', {
  callback = vim.schedule_wrap(function()
    local ok, problem = pcall(fix_and_save)
    io.stderr:write(problem or '')
    vim.cmd(ok and 'quit' or 'cquit')
  end),
})
