import type { MetadataRoute } from 'next';
import { pageOrigin } from '@/lib/site-url/origin.mjs';

export default function robots(): MetadataRoute.Robots {
  return {
    rules: { userAgent: '*', allow: '/', disallow: '/api/' },
    sitemap: `${pageOrigin()}/sitemap.xml`,
  };
}
