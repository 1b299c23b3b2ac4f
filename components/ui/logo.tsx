/** A loop about to close on its fruit. */
export function Logo() {
  return (
    <svg viewBox="0 0 32 32" width="24" height="24" aria-hidden="true">
      <path
        d="M16 5a11 11 0 1 0 11 11"
        fill="none"
        stroke="currentColor"
        strokeWidth="5.5"
        strokeLinecap="round"
      />
      <circle cx="24.5" cy="7.5" r="3.5" fill="#e0452f" />
    </svg>
  );
}
