/** `navigator.clipboard` is absent over plain HTTP. The copy command works everywhere. */
export function copyText(text: string): boolean {
  const fill = (event: ClipboardEvent) => {
    event.clipboardData?.setData('text/plain', text);
    event.preventDefault();
    event.stopPropagation();
  };
  document.addEventListener('copy', fill, true);
  const copied = document.execCommand('copy');
  document.removeEventListener('copy', fill, true);
  return copied;
}
